// Six untested calls are still oversights among so many tested ones.
#include <stdlib.h>

#define ADD(index) { int *number = malloc(sizeof *number); if (number) numbers[index] = number; }
#define ADD_3(index) ADD(index) ADD(index + 1) ADD(index + 2)
#define ADD_12(index) ADD_3(index) ADD_3(index + 3) ADD_3(index + 6) ADD_3(index + 9)
#define ADD_36(index) ADD_12(index) ADD_12(index + 12) ADD_12(index + 24)

void fill_first(int **numbers)
{
    ADD_36(0);
}

void fill_second(int **numbers)
{
    ADD_36(36);
}

void fill_third(int **numbers)
{
    ADD_36(72);
}

void fill_one(int **numbers, int kind)
{
    switch (kind) {
    case 0:
        numbers[0] = malloc(sizeof(int));
        *numbers[0] = 0; // expect: null-dereference
        break;
    case 1:
        numbers[1] = malloc(sizeof(int));
        *numbers[1] = 1; // expect: null-dereference
        break;
    case 2:
        numbers[2] = malloc(sizeof(int));
        *numbers[2] = 2; // expect: null-dereference
        break;
    case 3:
        numbers[3] = malloc(sizeof(int));
        *numbers[3] = 3; // expect: null-dereference
        break;
    case 4:
        numbers[4] = malloc(sizeof(int));
        *numbers[4] = 4; // expect: null-dereference
        break;
    case 5:
        numbers[5] = malloc(sizeof(int));
        *numbers[5] = 5; // expect: null-dereference
        break;
    }
}
