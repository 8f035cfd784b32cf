/* A helm station for a terminal, with a small radar.
 *
 *     cc helm.c $(pkg-config --cflags --libs snisnet) -lm -o helm
 *     ./helm HOST:PORT SHIP [PASSWORD]
 */

#define _POSIX_C_SOURCE 200809L

#include <ctype.h>
#include <math.h>
#include <poll.h>
#include <snisnet/snisnet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { COLUMNS = 41, ROWS = 17, COMMS_LINES = 3, CTRL_C = 3, ESCAPE = 27 };

static const double PI = 3.14159265358979;

struct helm {
    snisnet_client *client;
    double range;
    int in_escape;
    char heard[COMMS_LINES][80];
};

static struct termios original_terminal;

static void restore_terminal(void)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &original_terminal);
}

/* Makes the terminal deliver each key at once, without echo. Ctrl-C becomes an ordinary key. */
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
    memset(radar, ' ', sizeof radar);
    snisnet_object object = { .struct_size = sizeof object };
    uint64_t cursor = 0;
    while (snisnet_client_next_object(helm->client, SNISNET_KINDS_IN_SPACE, &cursor, &object) ==
           SNISNET_OK) {
        long column = COLUMNS / 2 + lround((object.x - ship.x) / helm->range * (COLUMNS / 2));
        long row = ROWS / 2 + lround((object.y - ship.y) / helm->range * (ROWS / 2));
        if (object.alive && column >= 0 && column < COLUMNS && row >= 0 && row < ROWS)
            radar[row][column] = symbol(object.kind);
    }
    /* Draw the crew's ship, and a dot in front of its nose. */
    radar[ROWS / 2][COLUMNS / 2] = '@';
    radar[ROWS / 2 - lround(2 * cos(ship.heading))][COLUMNS / 2 + lround(4 * sin(ship.heading))] = '.';

    static const char *const legend[ROWS] = {
        "@ crew      x computer ship", "B starbase  o planet", "~ nebula    * shot", "",
        "arrows or wasd  steer",       "space           fire", "j               warp jump",
        "+ -             zoom",        "q               quit",
    };
    printf("\033[H"); /* move to the top left; each line then erases what follows it */
    for (int row = 0; row < ROWS; row++)
        printf("|%.*s|  %s\033[K\n", COLUMNS, radar[row], legend[row] ? legend[row] : "");
    printf("at (%.0f, %.0f)  heading %.0f  speed %.1f  warp %.1f  range %.0f%s\033[K\n", ship.x,
           ship.y, ship.heading * 180 / PI, hypot(ship.vx, ship.vy), ship.warpdrive / 25.5,
           helm->range, ship.alive ? "" : "  DESTROYED");
    for (int line = 0; line < COMMS_LINES; line++)
        printf("%s\033[K\n", helm->heard[line]);
    printf("\033[J");
    fflush(stdout);
}

/* An arrow key arrives as ESCAPE, [ and a letter. This returns the matching key of wasd, or 0 while
 * the sequence is incomplete. */
static int translate(struct helm *helm, unsigned char byte)
{
    if (byte == ESCAPE || (helm->in_escape && (byte == '[' || byte == 'O'))) {
        helm->in_escape = 1;
        return 0;
    }
    int is_arrow = helm->in_escape && byte >= 'A' && byte <= 'D';
    helm->in_escape = 0;
    return is_arrow ? "wsda"[byte - 'A'] : tolower(byte);
}

/* Charging the warp drive takes some seconds, so the first presses only start that. */
static void jump(snisnet_client *client)
{
    snisnet_client_request(client, SNISNET_OP_REQUEST_THROTTLE, 204);
    snisnet_client_request(client, SNISNET_OP_REQUEST_WARP_PWR, 255);
    snisnet_client_request(client, SNISNET_OP_REQUEST_WARPDRIVE, 25);
    snisnet_client_request(client, SNISNET_OP_ENGAGE_WARP, 0);
}

/* Handles one byte from the keyboard. Returns 0 if the player wants to quit. */
static int press(struct helm *helm, unsigned char byte)
{
    snisnet_client *client = helm->client;
    switch (translate(helm, byte)) {
    case 'w': snisnet_client_request(client, SNISNET_OP_REQUEST_THRUST, SNISNET_AHEAD); break;
    case 's': snisnet_client_request(client, SNISNET_OP_REQUEST_THRUST, SNISNET_ASTERN); break;
    case 'd': snisnet_client_request(client, SNISNET_OP_REQUEST_YAW, SNISNET_RIGHT); break;
    case 'a': snisnet_client_request(client, SNISNET_OP_REQUEST_YAW, SNISNET_LEFT); break;
    case ' ': snisnet_client_request(client, SNISNET_OP_REQUEST_LASER, 0); break;
    case 'j': jump(client); break;
    case '+': case '=': helm->range = fmax(helm->range / 2, 500); break;
    case '-': helm->range = fmin(helm->range * 2, 128000); break;
    case 'q': case CTRL_C: return 0;
    }
    return 1;
}

/* Stores a comms line. Another crew wrote it, so only printable ASCII may reach the terminal. */
static void hear(struct helm *helm, const char *text)
{
    memmove(helm->heard, helm->heard + 1, sizeof helm->heard - sizeof *helm->heard);
    char *line = helm->heard[COMMS_LINES - 1];
    snprintf(line, sizeof *helm->heard, "%.79s", text);
    for (; *line; line++)
        *line = isprint((unsigned char)*line) ? *line : '?';
}

int main(int argc, char **argv)
{
    char *colon = argc == 3 || argc == 4 ? strrchr(argv[1], ':') : NULL;
    if (!colon || !isdigit((unsigned char)colon[1])) {
        fprintf(stderr, "usage: helm HOST:PORT SHIP [PASSWORD]\n");
        return 2;
    }
    *colon = '\0';
    snisnet_client_config config;
    check(snisnet_client_config_init(&config, sizeof config));
    config.host = argv[1];
    config.port = (uint32_t)strtoul(colon + 1, NULL, 10);
    config.ship_name = argv[2];
    config.password = argv[3];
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
        unsigned char key;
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
