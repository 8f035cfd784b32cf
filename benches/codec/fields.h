/* The values that every implementation sends, and the variables into which it receives. */

#include <stdint.h>

#define SCALE 2400000
#define RAW_LENGTH 24
#define LARGEST_MESSAGE 256

/* The fields are reached through a pointer, so that the compiler cannot know their values. Each use
 * is then a separate load or store, as if all the fields of a message were different. */
struct fields {
    volatile uint8_t u8;
    volatile uint16_t u16;
    volatile uint32_t u32;
    volatile uint64_t u64;
    volatile double position, angle;
    float quaternion[4];
    char raw[RAW_LENGTH], string[20];
};
