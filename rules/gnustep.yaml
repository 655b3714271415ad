# GNUstep Base's additions to Foundation. Its macros, such as ASSIGN, DESTROY and ENTER_POOL, expand to plain sends.
version: 1
models:
  - method: ['-[* subclassResponsibility:]', '-[* notImplemented:]', '-[* shouldNotImplement:]',
             '+[* subclassResponsibility:]', '+[* notImplemented:]', '+[* shouldNotImplement:]']
    exposes: all
    effects: [reports-failure, may-release]
  # Both keep an object for the life of the process, on purpose.
  - method: ['+[NSObject leak:]', '+[NSObject keep:at:]']
    keeps: [1, 2]
    returns: 1
    effects: may-not-return
  - method: '+[NSObject leakAt:]'
    keeps: 1
    returns: '*1'
    effects: may-not-return
