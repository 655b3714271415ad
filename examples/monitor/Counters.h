#import <Foundation/Foundation.h>

void CountMessage(NSData *message);
