/* Advertises a game on the LAN, and for two seconds lists all games of that type, including itself.
 *
 *     cc discovery.c $(pkg-config --cflags --libs snisnet) -o discovery
 *     ./discovery NAME [--loopback] */

#include <ctype.h>
#include <snisnet/discovery.h>
#include <stdio.h>
#include <string.h>

static void print_game(const char *what, const snisnet_discovery_event *game)
{
    printf("%s %s:%u ", what, game->address.host, game->address.port);
    /* The name comes from the network, so keep control characters away from the terminal. */
    for (const char *letter = game->name; *letter; letter++)
        putchar(isprint((unsigned char)*letter) ? *letter : '?');
    putchar('\n');
}

static void print_log(void *stream, uint32_t level, const char *line)
{
    fprintf(stream, "%s%s\n", level == SNISNET_LOG_WARNING ? "warning: " : "", line);
}

/* A game would instead run the body of this loop once a frame, with a timeout of 0. */
static int watch_until_settled(snisnet_discovery *lan)
{
    while (snisnet_discovery_service(lan, 100) == SNISNET_OK) {
        snisnet_discovery_event event = {.struct_size = sizeof event};
        while (snisnet_discovery_next_event(lan, &event) == SNISNET_OK) {
            switch (event.kind) {
            case SNISNET_DISCOVERY_FOUND: print_game("found", &event); break;
            case SNISNET_DISCOVERY_RENAMED: print_game("renamed", &event); break;
            case SNISNET_DISCOVERY_LOST: print_game("lost", &event); break;
            case SNISNET_DISCOVERY_SETTLED: return 1;
            }
        }
    }
    return 0;
}

int main(int argc, char **argv)
{
    int loopback = argc == 3 && strcmp(argv[2], "--loopback") == 0;
    if (argc != 2 + loopback || argv[1][0] == '-') {
        fprintf(stderr, "usage: %s NAME [--loopback]\n", argv[0]);
        return 2;
    }

    snisnet_discovery_config config;
    snisnet_discovery_config_init(&config, sizeof config);
    config.loopback_only = loopback;
    config.settle_ms = 2000;

    snisnet_discovery *lan = NULL;
    int ok = snisnet_discovery_new(&config, &lan) == SNISNET_OK &&
             snisnet_discovery_set_log(lan, print_log, stderr) == SNISNET_OK &&
             snisnet_discovery_advertise(lan, "Example 1", argv[1], 7777, 0, NULL) == SNISNET_OK &&
             snisnet_discovery_find(lan, "Example 1", 0, 0, NULL) == SNISNET_OK &&
             watch_until_settled(lan);
    if (!ok)
        fprintf(stderr, "%s\n", snisnet_last_error());
    snisnet_discovery_free(lan); /* tells other programs that the game has gone */
    return !ok;
}
