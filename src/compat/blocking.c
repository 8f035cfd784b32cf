/* The blocking calls, in which a thread can be cancelled as it can in the original game. They are
 * in C because only C can release what a cancelled thread holds. Each returns 0 or an error
 * number. */

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#include "internal.h"

/* Returns -1 at the end of the stream. */
INTERNAL int snisnet_read_all(int socket, char *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t moved = recv(socket, bytes + done, length - done, 0);
        if (moved > 0)
            done += (size_t)moved;
        else if (moved == 0)
            return -1;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

/* Reads into a block from malloc, and frees the block unless all of it is filled. */
INTERNAL int snisnet_read_all_or_free(int socket, char *block, size_t length)
{
    int error;
    pthread_cleanup_push(free, block);
    error = snisnet_read_all(socket, block, length);
    pthread_cleanup_pop(error != 0);
    return error;
}

INTERNAL int snisnet_write_all(int socket, const char *bytes, size_t length, int flags)
{
    for (size_t done = 0; done < length;) {
        ssize_t moved = send(socket, bytes + done, length - done, flags);
        if (moved >= 0)
            done += (size_t)moved;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

static void close_socket(void *socket)
{
    close(*(int *)socket);
}

/* Closes the socket if the thread is cancelled. `ip` and `port` are in network byte order. */
INTERNAL int snisnet_connect(int socket, uint32_t ip, uint16_t port)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = port, .sin_addr.s_addr = ip};
    int error;
    pthread_cleanup_push(close_socket, &socket);
    do
        error = connect(socket, (struct sockaddr *)&address, sizeof address) ? errno : 0;
    while (error == EINTR);
    pthread_cleanup_pop(0);
    /* After EINTR the kernel goes on connecting, so a repeated call may find it done. */
    return error == EISCONN ? 0 : error;
}

/* Stores the first IPv4 result of getaddrinfo, or returns its code. */
INTERNAL int snisnet_look_up(const char *host, const char *service, int socket_type,
                             struct sockaddr_in *found)
{
    struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = socket_type}, *list;
    int code = getaddrinfo(host, service, &hints, &list);
    if (code == 0) {
        memcpy(found, list->ai_addr, sizeof *found);
        freeaddrinfo(list);
    }
    return code;
}

INTERNAL int snisnet_sleep(int seconds, int nanoseconds)
{
    struct timespec left = {.tv_sec = seconds, .tv_nsec = nanoseconds};
    while (nanosleep(&left, &left) != 0)
        if (errno != EINTR)
            return errno;
    return 0;
}
