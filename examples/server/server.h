#ifndef SERVER_H
#define SERVER_H

#include <stdio.h>

void server_start(unsigned short port);
int server_accept(int client);
const char *server_read_command(FILE *client);
void server_log_client(const char *name, unsigned address);

#endif
