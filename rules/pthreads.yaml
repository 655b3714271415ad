# POSIX threads and semaphores.
version: 1
models:
  - function: pthread_create
    keeps:
      - 3
      - parameter: 4
        in: '*1'
        if: zero
        until: [pthread_join, pthread_timedjoin_np, pthread_tryjoin_np, pthread_clockjoin_np]
    effects: synchronizes
  - function: [pthread_join, pthread_timedjoin_np, pthread_tryjoin_np, pthread_clockjoin_np]
    effects: [synchronizes, may-not-return]
  - function: pthread_exit
    keeps: 1 # for the thread that joins
    exposes: 1
    effects: [never-returns, may-release]
  - function: pthread_setspecific
    keeps: {parameter: 2, if: zero, until: [pthread_setspecific, pthread_key_delete]}
  - function: pthread_attr_setstack
    keeps: {parameter: 2, as: unknown} # for the threads that are made with it
  - function: pthread_key_create
    keeps: 2
  - function: pthread_atfork
    keeps: [1, 2, 3]
  - function: pthread_once
    calls: 2
    effects: synchronizes

  # After one of these, the other thread is taken to have finished with what it was handed.
  - function: [pthread_cond_wait, pthread_cond_timedwait, pthread_cond_clockwait, pthread_barrier_wait,
               sem_wait, sem_timedwait, sem_clockwait]
    effects: waits
  - {function: sem_trywait, exposes: none, effects: waits} # a loop may poll it

  - function: [pthread_mutex_lock, pthread_mutex_trylock, pthread_mutex_timedlock, pthread_rwlock_rdlock,
               pthread_rwlock_wrlock, pthread_rwlock_tryrdlock, pthread_rwlock_trywrlock, pthread_spin_lock,
               pthread_spin_trylock, pthread_mutex_clocklock, pthread_rwlock_timedrdlock, pthread_rwlock_timedwrlock,
               pthread_rwlock_clockrdlock, pthread_rwlock_clockwrlock]
    locks: 1
    exposes: none
    effects: [synchronizes, may-not-return]
  - function: [pthread_mutex_unlock, pthread_rwlock_unlock, pthread_spin_unlock]
    unlocks: 1
    exposes: none
    effects: [synchronizes, may-not-return]
  - function: [pthread_cond_signal, pthread_cond_broadcast, sem_post]
    exposes: none
    effects: [synchronizes, may-not-return]
  - function: [pthread_cancel, pthread_kill]
    exposes: 1
    effects: [synchronizes, may-exit]
  - {function: pthread_equal, exposes: all}
  - function: [pthread_detach, pthread_self, pthread_getspecific, pthread_key_delete,
               pthread_sigmask, pthread_setname_np, pthread_attr_init, pthread_attr_destroy,
               pthread_attr_setdetachstate, pthread_attr_setstacksize, pthread_attr_getstacksize,
               pthread_mutex_init, pthread_mutex_destroy, pthread_mutexattr_init, pthread_mutexattr_settype,
               pthread_mutexattr_destroy, pthread_cond_init, pthread_cond_destroy, pthread_rwlock_init,
               pthread_rwlock_destroy, pthread_spin_init, pthread_spin_destroy, pthread_barrier_init,
               pthread_barrier_destroy, pthread_condattr_init, pthread_condattr_setclock, pthread_condattr_destroy,
               sem_init, sem_getvalue, sem_destroy]
