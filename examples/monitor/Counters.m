#import "Counters.h"

NSUInteger messageCount, byteCount;

void CountMessage(NSData *message)
{
    messageCount++;
    byteCount += [message length];
}
