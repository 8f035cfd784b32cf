/* Running a lobby, registering with one and listing its servers.
 *
 * Generated from src/ffi/lobby/mod.rs. */

#ifndef SNISNET_LOBBY_H
#define SNISNET_LOBBY_H

#include <snisnet/base.h>

#endif  /* SNISNET_LOBBY_H */
