/* A helm station for a terminal, with a small radar.
 *
 *     cc helm.c $(pkg-config --cflags --libs snisnet) -lm -o helm
 *     ./helm HOST PORT SHIP [PASSWORD]
 */

#define _POSIX_C_SOURCE 200809L

#include <math.h>
#include <poll.h>
#include <snisnet/snisnet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { COLUMNS = 41, ROWS = 19, CTRL_C = 3 };

static const double PI = 3.14159265358979;

struct helm {
    snisnet_client *client;
    double range;
    char heard[80];
};

static struct termios original_terminal;

static void restore_terminal(void)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &original_terminal);
}

/* Keys arrive one at a time and unechoed, Ctrl-C among them. */
static void take_terminal(void)
{
    if (tcgetattr(STDIN_FILENO, &original_terminal) != 0)
        return;
    struct termios raw = original_terminal;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    atexit(restore_terminal);
}

static void check(snisnet_status status)
{
    if (status < 0) {
        fprintf(stderr, "helm: %s\n", snisnet_last_error());
        exit(EXIT_FAILURE);
    }
}

static char symbol(uint32_t kind)
{
    switch (kind) {
    case SNISNET_KIND_SHIP: return '@';
    case SNISNET_KIND_COMPUTER_SHIP: return 'x';
    case SNISNET_KIND_STARBASE: return 'B';
    case SNISNET_KIND_PLANET: return 'o';
    case SNISNET_KIND_NEBULA: return '~';
    default: return '*';
    }
}

static void draw(const struct helm *helm)
{
    snisnet_ship ship;
    if (snisnet_client_own_ship(helm->client, &ship) != SNISNET_OK)
        return;

    char radar[ROWS][COLUMNS];
    memset(radar, '.', sizeof radar);
    snisnet_object object = { .struct_size = sizeof object };
    uint64_t cursor = 0;
    while (snisnet_client_next_object(helm->client, SNISNET_KINDS_IN_SPACE, &cursor, &object) ==
           SNISNET_OK) {
        long column = COLUMNS / 2 + lround((object.x - ship.x) / helm->range * (COLUMNS / 2));
        long row = ROWS / 2 + lround((object.y - ship.y) / helm->range * (ROWS / 2));
        if (object.alive && column >= 0 && column < COLUMNS && row >= 0 && row < ROWS)
            radar[row][column] = symbol(object.kind);
    }
    radar[ROWS / 2][COLUMNS / 2] = "^>v<"[lround(ship.heading / (PI / 2)) % 4];

    printf("\033[H"); /* home; each line then clears its own rest */
    for (int row = 0; row < ROWS; row++)
        printf("%.*s\033[K\n", COLUMNS, radar[row]);
    printf("at (%.0f, %.0f)  heading %.0f  speed %.1f  range %.0f%s\033[K\n", ship.x, ship.y,
           ship.heading * 180 / PI, hypot(ship.vx, ship.vy), helm->range,
           ship.alive ? "" : "  DESTROYED");
    printf("%s\033[K\narrows or wasd steer, space fires, + and - zoom, q quits\033[J\n", helm->heard);
    fflush(stdout);
}

/* Returns 0 to quit. An arrow key is an escape sequence that ends in A, B, C or D. */
static int press(struct helm *helm, char key)
{
    snisnet_client *client = helm->client;
    switch (key) {
    case 'w': case 'A': snisnet_client_request(client, SNISNET_OP_REQUEST_THRUST, SNISNET_AHEAD); break;
    case 's': case 'B': snisnet_client_request(client, SNISNET_OP_REQUEST_THRUST, SNISNET_ASTERN); break;
    case 'd': case 'C': snisnet_client_request(client, SNISNET_OP_REQUEST_YAW, SNISNET_RIGHT); break;
    case 'a': case 'D': snisnet_client_request(client, SNISNET_OP_REQUEST_YAW, SNISNET_LEFT); break;
    case ' ': snisnet_client_request(client, SNISNET_OP_REQUEST_LASER, 0); break;
    case '+': case '=': helm->range = fmax(helm->range / 2, 500); break;
    case '-': helm->range = fmin(helm->range * 2, 128000); break;
    case 'q': case CTRL_C: return 0;
    }
    return 1;
}

/* Another crew wrote this, so only printable ASCII may reach the terminal. */
static void hear(struct helm *helm, const char *text)
{
    size_t length = 0;
    for (; text[length] && length < sizeof helm->heard - 1; length++)
        helm->heard[length] = text[length] >= ' ' && text[length] <= '~' ? text[length] : '?';
    helm->heard[length] = '\0';
}

int main(int argc, char **argv)
{
    if (argc != 4 && argc != 5) {
        fprintf(stderr, "usage: helm HOST PORT SHIP [PASSWORD]\n");
        return 2;
    }
    snisnet_client_config config;
    check(snisnet_client_config_init(&config, sizeof config));
    config.host = argv[1];
    config.port = (uint32_t)strtoul(argv[2], NULL, 10);
    config.ship_name = argv[3];
    config.password = argv[4];
    config.roles = SNISNET_ROLE_NAVIGATION;
    struct helm helm = { .range = 16000 };
    check(snisnet_client_new(&config, &helm.client));
    take_terminal();

    for (int playing = 1; playing;) {
        struct pollfd sources[] = {
            { .fd = STDIN_FILENO, .events = POLLIN },
            { .fd = snisnet_client_fd(helm.client), .events = POLLIN },
        };
        poll(sources, 2, snisnet_client_timeout_ms(helm.client));
        char key;
        if (sources[0].revents)
            playing = read(STDIN_FILENO, &key, 1) == 1 && press(&helm, key);

        check(snisnet_client_service(helm.client, 0));
        check(snisnet_client_status(helm.client));
        snisnet_client_event event = { .struct_size = sizeof event };
        while (snisnet_client_next_event(helm.client, &event) == SNISNET_OK)
            if (event.message && event.message->opcode == SNISNET_OP_COMMS_TRANSMISSION)
                hear(&helm, event.message->body.comms.text);
        draw(&helm);
    }
    snisnet_client_free(helm.client);
    return EXIT_SUCCESS;
}
