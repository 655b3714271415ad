# Foundation. A model also covers the subclasses of its class. Any method may raise an exception.
version: 1
models:
  - function: [NSLog, NSLogv]
    effects: [may-release, may-not-return] # it asks objects for their descriptions
  - method: '-[NSAutoreleasePool drain]'
    releases: self
    effects: may-release

  # Objects that wrap the caller's bytes
  - method: ['+[NSData dataWithBytesNoCopy:length:]', '+[NSData dataWithBytesNoCopy:length:freeWhenDone:]',
             '+[NSValue valueWithPointer:]']
    keeps: {parameter: 1, in: result}
    returns: new
    effects: may-not-return
  - method: ['-[NSData initWithBytesNoCopy:length:]', '-[NSData initWithBytesNoCopy:length:freeWhenDone:]',
             '-[NSString initWithBytesNoCopy:length:encoding:freeWhenDone:]',
             '-[NSString initWithCharactersNoCopy:length:freeWhenDone:]']
    keeps: {parameter: 1, in: result}
    releases: self
    returns: new
    result: owned
    effects: may-not-return

  # Objects that copy them
  - method: ['+[NSData dataWithBytes:length:]', '+[NSString stringWithUTF8String:]',
             '+[NSString stringWithCString:encoding:]', '+[NSString stringWithCharacters:length:]',
             '+[NSValue valueWithBytes:objCType:]', '+[NSArray array]', '+[NSDictionary dictionary]',
             '+[NSSet set]', '+[NSData data]', '+[NSString string]']
    returns: new
    effects: may-not-return
  - method: ['-[NSData initWithBytes:length:]', '-[NSString initWithUTF8String:]',
             '-[NSString initWithCString:encoding:]', '-[NSString initWithBytes:length:encoding:]']
    releases: self
    returns: new
    result: owned
    effects: may-not-return
  - method: '+[NSString stringWithFormat:]'
    returns: new
    effects: [may-release, may-not-return]

  # Questions
  - method: ['-[NSArray count]', '-[NSDictionary count]', '-[NSSet count]', '-[NSData length]',
             '-[NSData getBytes:length:]', '-[NSMutableData appendBytes:length:]', '-[NSString length]',
             '-[NSString characterAtIndex:]', '-[NSString isEqualToString:]', '-[NSString hasPrefix:]',
             '-[NSString hasSuffix:]', '-[NSString getCString:maxLength:encoding:]', '-[NSString intValue]',
             '-[NSString integerValue]', '-[NSNumber intValue]', '-[NSNumber integerValue]',
             '-[NSNumber boolValue]', '-[NSNumber doubleValue]', '-[NSError code]', '-[NSArray objectAtIndex:]',
             '-[NSArray objectAtIndexedSubscript:]', '-[NSArray firstObject]', '-[NSArray lastObject]']
    effects: may-not-return
  - method: ['-[NSData bytes]', '-[NSMutableData mutableBytes]']
    returns: {into: self}
    effects: may-not-return

  # Collections retain what they are given, which leaves a stack block where it is.
  - method: ['-[NSMutableArray addObject:]', '-[NSMutableArray insertObject:atIndex:]',
             '-[NSMutableSet addObject:]']
    keeps:
      parameter: 1
      in: self
      as: reference
      until: ['removeObject:', 'removeObjectAtIndex:', 'removeObjectIdenticalTo:', removeLastObject,
              removeAllObjects]
    effects: may-not-return
  - method: ['-[NSMutableDictionary setObject:forKey:]', '-[NSMutableDictionary setObject:forKeyedSubscript:]']
    keeps:
      - parameter: 1
        in: self
        as: reference
        until: ['removeObjectForKey:', removeAllObjects, 'setObject:forKey:', 'setObject:forKeyedSubscript:']
      - {parameter: 2, in: self, as: copy}
    effects: [may-release, may-not-return]
  - method: ['+[NSArray arrayWithObject:]', '+[NSSet setWithObject:]']
    keeps: {parameter: 1, in: result, as: reference}
    returns: new
    effects: may-not-return

  # A literal, @[...] or @{...}, is a send whose class the source does not name.
  - method: ['+[NSArray arrayWithObjects:count:]', '-[* arrayWithObjects:count:]']
    keeps: {parameter: 1, in: result, as: contents}
    returns: new
    effects: may-not-return
  - method: ['+[NSDictionary dictionaryWithObjects:forKeys:count:]', '-[* dictionaryWithObjects:forKeys:count:]']
    keeps: [{parameter: 1, in: result, as: contents}, {parameter: 2, in: result, as: contents}]
    returns: new
    effects: [may-release, may-not-return]

  # Blocks that run before the method returns
  - method: ['-[NSArray enumerateObjectsUsingBlock:]', '-[NSArray indexOfObjectPassingTest:]',
             '-[NSSet enumerateObjectsUsingBlock:]', '-[NSDictionary enumerateKeysAndObjectsUsingBlock:]',
             '-[NSMutableArray sortUsingComparator:]']
    calls: 1

  # Blocks that run later
  - method: '-[NSOperationQueue addOperationWithBlock:]'
    keeps: {parameter: 1, as: copy}
    effects: [synchronizes, may-not-return]
  - method: '+[NSThread detachNewThreadWithBlock:]'
    keeps: {parameter: 1, as: copy}
    effects: [synchronizes, may-not-return]
  - method: '+[NSBlockOperation blockOperationWithBlock:]'
    keeps: {parameter: 1, in: result, as: copy}
    effects: may-not-return
  - method: '+[NSTimer scheduledTimerWithTimeInterval:repeats:block:]'
    keeps: {parameter: 3, as: copy, until: invalidate}
    effects: may-not-return
  - method: '-[NSNotificationCenter addObserverForName:object:queue:usingBlock:]'
    keeps: {parameter: 4, as: copy, until: ['removeObserver:', 'removeObserver:name:object:']}
    effects: may-not-return
  - method: ['-[NSOperationQueue waitUntilAllOperationsAreFinished]', '-[NSOperation waitUntilFinished]',
             '-[NSCondition wait]', '-[NSConditionLock lockWhenCondition:]', '-[NSRunLoop run]',
             '-[NSRunLoop runUntilDate:]', '-[NSRunLoop runMode:beforeDate:]']
    effects: [waits, may-release]
