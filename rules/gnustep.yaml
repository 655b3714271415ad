# GNUstep Base's additions to Foundation. Its macros, such as ASSIGN, DESTROY and ENTER_POOL, expand to plain sends.
version: 1
models:
  - method: ['-[* subclassResponsibility:]', '-[* notImplemented:]', '-[* shouldNotImplement:]',
             '+[* subclassResponsibility:]', '+[* notImplemented:]', '+[* shouldNotImplement:]']
    effects: [never-returns, may-release]
  # Both keep an object for the life of the process, on purpose.
  - method: ['+[NSObject leak:]', '+[NSObject leakAt:]', '+[NSObject keep:at:]']
    keeps: [1, 2]
    effects: may-not-return
