#import <Foundation/Foundation.h>

@interface Letter : NSObject {
    NSString *_sender, *_subject, *_body;
}
@end

@implementation Letter
- (void)setSender:(NSString *)sender
{
    ASSIGN(_sender, sender);
}

- (void)setSubject:(NSString *)subject
{
    ASSIGN(_subject, [subject copy]); // expect: retain-leak
}

- (void)setBody:(NSString *)body
{
    ASSIGNCOPY(_body, body);
}

- (NSString *)summary
{
    NSString *text = nil;
    ENTER_POOL
    text = [_subject stringByAppendingString:_body];
    LEAVE_POOL
    return text; // expect: autorelease-escape
}

- (id)initWithCoder:(NSCoder *)coder
{
    [self subclassResponsibility:_cmd];
    return nil;
}

- (void)dealloc
{
    DESTROY(_sender);
    RELEASE(_sender);
    TEST_RELEASE(_subject);
    RELEASE(_body);
    RELEASE(_body); // expect: over-release
    DEALLOC
}
@end
