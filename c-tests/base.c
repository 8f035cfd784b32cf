/* The library's version, and the names of statuses. */

#include "check.h"

int main(void)
{
    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", SNISNET_VERSION_MAJOR, SNISNET_VERSION_MINOR,
             SNISNET_VERSION_PATCH);
    CHECK(strcmp(version, SNISNET_VERSION) == 0);
    CHECK(strcmp(snisnet_version(), SNISNET_VERSION) == 0);
    CHECK(strcmp(snisnet_last_error(), "") == 0);

    CHECK(strcmp(snisnet_status_text(1000), "unknown status") == 0);
    for (snisnet_status status = SNISNET_ERR_PANIC; status <= SNISNET_AGAIN; status++)
        CHECK(strcmp(snisnet_status_text(status), "unknown status") != 0);
    return 0;
}
