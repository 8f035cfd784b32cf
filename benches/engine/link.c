#define _GNU_SOURCE

#include "link.h"

#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>

enum { MTU = 1500, QUEUE_LENGTH = 4096, IPV4_HEADER = 20 };

/* The packets of one library in one direction. */
struct queue {
    struct packet {
        double due;
        ssize_t length;
        unsigned char bytes[MTU];
    } packets[QUEUE_LENGTH];
    size_t first, end;
    double busy_until;
};

static struct queue queues[LIBRARIES][2];

static bool write_file(const char *path, const char *format, unsigned id)
{
    FILE *file = fopen(path, "w");
    return file && fprintf(file, format, id) > 0 && fclose(file) == 0;
}

bool enter_sandbox(void)
{
    unsigned user = geteuid(), group = getegid();
    return unshare(CLONE_NEWUSER | CLONE_NEWNET) == 0 && write_file("/proc/self/setgroups", "deny", 0) &&
           write_file("/proc/self/uid_map", "0 %u 1", user) &&
           write_file("/proc/self/gid_map", "0 %u 1", group) && access("/dev/net/tun", R_OK | W_OK) == 0;
}

/* Makes a namespace whose only way out is the device that this returns, and runs `program` there. */
static int start_machine(const char *address, const char *peer, void (*program)(void), pid_t *process)
{
    struct ifreq request = { .ifr_name = "poor", .ifr_flags = IFF_TUN | IFF_NO_PI };
    char script[256];
    CHECK(unshare(CLONE_NEWNET) == 0);
    int device = open("/dev/net/tun", O_RDWR | O_NONBLOCK | O_CLOEXEC);
    CHECK(device >= 0 && ioctl(device, TUNSETIFF, &request) == 0);
    /* CUBIC is Linux's default, and suffers more from loss than BBR does. */
    snprintf(script, sizeof script,
             "PATH=$PATH:/usr/sbin:/sbin; ip address add %s dev poor && ip link set poor up && "
             "ip route add %s dev poor congctl cubic", address, peer);
    CHECK(system(script) == 0 && (*process = fork()) >= 0);
    if (*process == 0) {
        alarm(MOST_SECONDS);
        program();
        exit(0);
    }
    return device;
}

static void take_packets(struct link link, int device, enum direction direction, double count_from,
                         double bytes[LIBRARIES][2])
{
    for (struct packet packet; (packet.length = read(device, packet.bytes, MTU)) > IPV4_HEADER;) {
        const unsigned char *port = packet.bytes + IPV4_HEADER + (direction == TO_SERVER ? 2 : 0);
        unsigned library = (port[0] << 8 | port[1]) - FIRST_PORT;
        if (packet.bytes[0] != 0x45 || library >= LIBRARIES)
            continue;
        struct queue *queue = &queues[library][direction];
        double now = seconds(CLOCK_MONOTONIC);
        bytes[library][direction] += now >= count_from ? packet.length : 0;
        if (drand48() * 100 < link.loss_percent || queue->busy_until > now + 1 ||
            queue->end - queue->first == QUEUE_LENGTH)
            continue;
        queue->busy_until = queue->busy_until > now ? queue->busy_until : now;
        if (link.kilobytes_per_second)
            queue->busy_until += packet.length / (link.kilobytes_per_second * 1e3);
        packet.due = queue->busy_until + link.round_trip_ms / 2e3;
        queue->packets[queue->end++ % QUEUE_LENGTH] = packet;
    }
}

/* Returns the seconds until the next packet is due, or `wait` if that is less. */
static double give_packets(struct queue *queue, int device, double wait)
{
    for (; queue->first < queue->end; queue->first++) {
        const struct packet *packet = &queue->packets[queue->first % QUEUE_LENGTH];
        double left = packet->due - seconds(CLOCK_MONOTONIC);
        if (left > 0)
            return left < wait ? left : wait;
        CHECK(write(device, packet->bytes, packet->length) == packet->length);
    }
    return wait;
}

void run_over(struct link link, void (*server)(void), void (*client)(void), double count_from,
              double bytes[LIBRARIES][2])
{
    pid_t server_process, client_process;
    int status;
    /* Each is the device from which the packets of one direction are read. */
    struct pollfd devices[2] = { { .events = POLLIN }, { .events = POLLIN } };
    devices[TO_CLIENT].fd = start_machine(SERVER_ADDRESS, "10.0.0.2", server, &server_process);
    devices[TO_SERVER].fd = start_machine("10.0.0.2", SERVER_ADDRESS, client, &client_process);
    srand48(getpid());
    while (waitpid(client_process, &status, WNOHANG) == 0) {
        double wait = 0.01;
        for (int direction = 0; direction < 2; direction++) {
            if (devices[direction].revents)
                take_packets(link, devices[direction].fd, direction, count_from, bytes);
            for (int library = 0; library < LIBRARIES; library++)
                wait = give_packets(&queues[library][direction], devices[!direction].fd, wait);
        }
        struct timespec timeout = as_timespec(wait);
        ppoll(devices, 2, &timeout, NULL);
    }
    CHECK(kill(server_process, SIGKILL) == 0 && waitpid(server_process, NULL, 0) > 0 && status == 0);
}
