#pragma GCC system_header
int in_system(int *p);
