# The FreeRTOS kernel, from its headers. Most of its interface is macros, which come down to these functions.
version: 1
for: bugs
models:
  # Some ports make these the same as malloc and free, so they have no family.
  - {function: pvPortMalloc, allocates: result}
  - {function: pvPortCalloc, allocates: result, effects: zeroes}
  - {function: vPortFree, frees: 1}

  # A task's name is copied. A failure is errCOULD_NOT_ALLOCATE_REQUIRED_MEMORY, not pdFAIL.
  # xTaskCreatePinnedToCore is Espressif's.
  - function: [xTaskCreate, xTaskCreateAffinitySet, xTaskCreatePinnedToCore]
    keeps: {parameter: 4, if: one-not-minus-one, until: vTaskDelete}
    effects: synchronizes
  - function: [xTaskCreateStatic, xTaskCreateStaticAffinitySet, xTaskCreateStaticPinnedToCore]
    keeps: {parameter: [4, 6, 7], if: nonzero, until: vTaskDelete}
    effects: synchronizes
  - function: [vTaskStartScheduler, vTaskSuspend, ulTaskGenericNotifyTake, ulTaskNotifyTake, xTaskGenericNotifyWait,
               xTaskNotifyWait, xQueueSemaphoreTake, xQueueReceive, xQueuePeek, xEventGroupWaitBits, xEventGroupSync,
               xStreamBufferReceive]
    effects: waits

  # Queues and semaphores. An item is copied, with the pointers in it.
  - {function: [xQueueGenericCreate, xQueueCreateMutex, xQueueCreateCountingSemaphore], allocates: result}
  - {function: xQueueGenericCreateStatic, keeps: {parameter: 3, as: unknown}, returns: 4}
  - {function: xQueueCreateMutexStatic, returns: 2}
  - {function: xQueueCreateCountingSemaphoreStatic, returns: 3}
  # It does not free a queue in the caller's own memory.
  - {function: [vQueueDelete, vEventGroupDelete], keeps: {parameter: 1, as: unknown}}
  - function: [xQueueGenericSend, xQueueGenericSendFromISR]
    keeps: {parameter: 2, as: contents, if: one-not-zero}
    effects: synchronizes
  - {function: xEventGroupCreate, allocates: result}
  - {function: xEventGroupCreateStatic, returns: 1}

  # Stream and message buffers. The bytes may be a message with pointers in it.
  - {function: xStreamBufferGenericCreate, allocates: result}
  - {function: vStreamBufferDelete, keeps: {parameter: 1, as: unknown}}
  - {function: [xStreamBufferSend, xStreamBufferSendFromISR], exposes: '*2', effects: synchronizes}

  # A timer's name is not copied. Any command may be the one that deletes it.
  - function: xTimerCreate
    keeps: {parameter: [1, 4], if: nonzero, until: &timer [xTimerGenericCommand, xTimerGenericCommandFromTask]}
    effects: synchronizes
  - {function: xTimerCreateStatic, keeps: {parameter: [1, 4, 6], if: nonzero, until: *timer}, effects: synchronizes}
  - function: [xTimerPendFunctionCall, xTimerPendFunctionCallFromISR]
    keeps: {parameter: 2, if: one-not-zero}
    effects: synchronizes
