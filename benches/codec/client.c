/* Measures a SNIS068 client that reads, decodes and stores a capture of the default universe, and
 * reports its events. It is compared with packed_buffer_extract alone on the same messages. That
 * function is snisnet's, unless another implementation is linked first. The client's time includes
 * reading a loopback socket, which a second thread fills. The messages for packed_buffer_extract
 * are already in memory. */

#include "../../c-tests/check.h"

#include <arpa/inet.h>
#include <pthread.h>
#include <snisnet/packed_buffer.h>
#include <snisnet/snisnet.h>
#include <sys/socket.h>
#include <unistd.h>

enum { ROUNDS = 301, COPIES = 10, MOST_MESSAGES = 8192, COORD = 2400000 };

static unsigned char *capture;
static size_t capture_length, message_count;
static uint16_t lengths[MOST_MESSAGES];
static int server, turn[2];

static double thread_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

static void *send_copies(void *unused)
{
    static char ignored[1 << 16];
    for (char go; read(turn[0], &go, 1) == 1;) {
        for (int copy = 0; copy < COPIES; copy++)
            CHECK(write(server, capture, capture_length) == (ssize_t)capture_length);
        while (recv(server, ignored, sizeof ignored, MSG_DONTWAIT) > 0) {}
    }
    return unused;
}

static snisnet_client *connect_client(void)
{
    struct sockaddr_in address = { .sin_family = AF_INET,
                                   .sin_addr.s_addr = htonl(INADDR_LOOPBACK) };
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    CHECK(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 1) == 0);
    CHECK(getsockname(listener, (struct sockaddr *)&address, &size) == 0);

    snisnet_client_config config;
    snisnet_client *client;
    OK(snisnet_client_config_init(&config, sizeof config));
    config.protocol = SNISNET_PROTOCOL_SNIS068;
    config.host = "127.0.0.1";
    config.port = ntohs(address.sin_port);
    config.ship_name = "Bench";
    config.join = SNISNET_JOIN_OR_CREATE;
    OK(snisnet_client_new(&config, &client));
    CHECK((server = accept(listener, NULL, NULL)) >= 0);
    return client;
}

static double take_copies(snisnet_client *client)
{
    double sum = 0;
    snisnet_client_event event = { .struct_size = sizeof event };
    for (size_t taken = 0; taken < COPIES * message_count;) {
        OK(snisnet_client_service(client, -1));
        while (snisnet_client_next_event(client, &event) == SNISNET_OK) {
            const snisnet_068_message *message = event.message_068;
            taken += message != NULL;
            if (message && message->type == SNISNET_068_UPDATE_ASTEROID)
                sum += message->body.place.x;
        }
    }
    return sum;
}

/* Extracts the five most common layouts, which are 89% of the messages. The rest are only
 * copied. */
static double extract_copies(void)
{
    double sum = 0, x, y, z;
    uint32_t id, stamp, word;
    uint8_t opcode, b[4096];
    float turned[4];
    for (int copy = 0; copy < COPIES; copy++) {
        unsigned char *at = capture;
        for (size_t index = 0; index < message_count; at += lengths[index++]) {
            struct packed_buffer pb = { at, lengths[index], 0 };
#define PLACED &opcode, &id, &stamp, &x, COORD, &y, COORD, &z, COORD
            switch (*at) {
            case 118:
                packed_buffer_extract(&pb, "bwwSSSQbbb", PLACED, turned, b, b + 1, b + 2);
                break;
            case 107:
                packed_buffer_extract(&pb, "bwwSSS", PLACED);
                sum += x;
                break;
            case 237: packed_buffer_extract(&pb, "bbb", &opcode, b, b + 1); break;
            case 101:
                packed_buffer_extract(&pb, "bwwSSSQbbbbwbb", PLACED, turned, b, b + 1, b + 2, b + 3,
                                      &word, b + 4, b + 5);
                break;
            case 156:
                packed_buffer_extract(&pb, "bwwSSSwQbbb", PLACED, &word, turned, b, b + 1, b + 2);
                break;
            default: packed_buffer_extract(&pb, "r", b, lengths[index]);
            }
        }
    }
    return sum;
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double times[ROUNDS])
{
    qsort(times, ROUNDS, sizeof *times, by_value);
    return times[ROUNDS / 2] / (COPIES * message_count);
}

int main(int argc, char **argv)
{
    CHECK(chdir("..") == 0); /* read_data's paths are relative to this folder */
    capture = read_data("snis068/full.s2c.bin", &capture_length);
    for (size_t at = 0, used; at < capture_length; at += used) {
        snisnet_068_message message;
        OK(snisnet_068_message_decode(SNISNET_FROM_SERVER, capture + at, capture_length - at,
                                      &message, &used));
        CHECK(message_count < MOST_MESSAGES);
        lengths[message_count++] = (uint16_t)used;
    }

    snisnet_client *client = connect_client();
    pthread_t sender;
    CHECK(pipe(turn) == 0 && pthread_create(&sender, NULL, send_copies, NULL) == 0);
    static double ours[ROUNDS], theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        CHECK(write(turn[1], "", 1) == 1);
        double start = thread_nanoseconds(), taken = take_copies(client);
        double middle = thread_nanoseconds(), extracted = extract_copies();
        ours[round] = middle - start;
        theirs[round] = thread_nanoseconds() - middle;
        CHECK(taken == extracted);
    }
    printf(
        "\nns per message, median: SNIS068 client %.1f, %s extract %.1f; the client takes %.2fx\n",
        median(ours), argv[argc - 1], median(theirs), median(ours) / median(theirs));
    return 0;
}
