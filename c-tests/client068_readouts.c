/* Contacts and the other readouts, in a scene that the real server sent. */

#include "game.h"
#include "playback.h"

#include <math.h>

enum { ALPHA = 841, DISTANT = 843, CANARY = 0xee };

static struct playback server;

/* Plays the whole scene, and checks the lines that are heard on comms. */
static void hears_senders_apart(snisnet_client *client)
{
    unsigned notices = 0;
    snisnet_client_stats stats = { .struct_size = sizeof stats };
    UNTIL (stats.bytes_received == server.capture_length) {
        OK(snisnet_client_service(client, 100));
        snisnet_client_event event = { .struct_size = sizeof event };
        while (snisnet_client_next_happening(client, &event) == SNISNET_OK) {
            CHECK((event.body != NULL) == (event.happening == SNISNET_HAPPENING_COMMS));
            if (strcmp(event.text, "Nerd:  | TX/RX INITIATED ON CHANNEL 5698") == 0) {
                CHECK(strcmp(event.sender, "Nerd") == 0 && strncmp(event.body, "TX/RX", 5) == 0);
                notices++;
            }
        }
        OK(snisnet_client_get_stats(client, &stats));
    }
    CHECK(notices == 1);
}

static void lists_contacts_nearest_first(snisnet_client *client)
{
    size_t count, again;
    OK(snisnet_client_get_contacts(client, SNISNET_DISPLAY_ALL, NULL, 0, &count));
    snisnet_contact contacts[3];
    memset(contacts, CANARY, sizeof contacts);
    contacts[0].struct_size = sizeof contacts[0];
    OK(snisnet_client_get_contacts(client, SNISNET_DISPLAY_ALL, contacts, 2, &again));
    CHECK(count > 2 && again == count && contacts[2].id == 0xeeeeeeee);
    CHECK(contacts[0].kind == SNISNET_KIND_STARBASE && strcmp(contacts[0].name, "SB-07") == 0);
    CHECK(contacts[0].range < contacts[1].range && isnan(contacts[0].heading));

    /* A program that was compiled with fewer fields has a shorter stride. */
    struct { uint32_t struct_size, id; } brief[2] = { { sizeof brief[0], 0 }, { 0, 0 } };
    OK(snisnet_client_get_contacts(client, SNISNET_DISPLAY_ALL, (void *)brief, 2, &again));
    CHECK(brief[1].id == contacts[1].id);

    const snisnet_status wrong = SNISNET_ERR_INVALID_ARGUMENT;
    FAILS(snisnet_client_get_contacts(client, 0x100, NULL, 0, &count), wrong, "SNISNET_DISPLAY_");
    FAILS(snisnet_client_get_contacts(client, 1, NULL, 1, &count), wrong, "contacts");
    FAILS(snisnet_client_get_contacts(client, 1, contacts, 1, NULL), wrong, "count");
}

static void reads_the_other_views(snisnet_client *client)
{
    snisnet_scan scan = { .struct_size = sizeof scan };
    OK(snisnet_client_get_scan(client, ALPHA, &scan));
    CHECK(strcmp(scan.ship_class, "FREIGHTER") == 0 && scan.lifeforms == 10 && isnan(scan.carbon));
    FAILS(snisnet_client_get_scan(client, DISTANT, &scan), SNISNET_ERR_NOT_FOUND, "not scanned");

    snisnet_deck deck = { .struct_size = sizeof deck };
    OK(snisnet_client_get_deck(client, &deck));
    CHECK(deck.part_count == 27 && deck.parts[26].health == 100);

    snisnet_mission mission = { .struct_size = sizeof mission };
    OK(snisnet_client_get_mission(client, &mission));
    CHECK(mission.choice_count == 2 && strcmp(mission.choices[1], "FLEE") == 0);

    snisnet_cipher cipher = { .struct_size = sizeof cipher };
    OK(snisnet_client_get_cipher(client, &cipher));
    CHECK(strcmp(cipher.deciphered, "MEE_ ME __ _E___") == 0);

    size_t count;
    snisnet_waypoint waypoint = { .struct_size = sizeof waypoint };
    OK(snisnet_client_get_waypoints(client, &waypoint, 1, &count));
    CHECK(count == 1 && fabs(waypoint.position[0] - 52000) < 0.01 && waypoint.course.range > 1000);
}

int main(void)
{
    start_playback(&server, "scene/scene.s2c.bin");
    snisnet_client_config config = client_of("127.0.0.1", server.port, "Nerd");
    config.protocol = SNISNET_PROTOCOL_SNIS068;
    snisnet_client *client;
    OK(snisnet_client_new(&config, &client));
    hears_senders_apart(client);
    lists_contacts_nearest_first(client);
    reads_the_other_views(client);
    snisnet_client_free(client);
    end_playback(&server);
    return 0;
}
