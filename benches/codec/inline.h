/* The baseline: C code written out for each format, with no checks, that queues into one reused
 * buffer. */

#include <endian.h>

#define SIGNED_STEPS 2147483647.0
#define UNSIGNED_STEPS 4294967295.0
#define QUATERNION_STEPS 32766.0f
#define ANGLE_SCALE 68

#define COPY_OUT(source, length) (memcpy(at, source, length), at += (length))
#define COPY_IN(target, length) (memcpy(target, at, length), at += (length))
#define PUT_BITS(n, value) COPY_OUT(&(uint##n##_t){htobe##n(value)}, n / 8)
#define GET_BITS(n) ({ uint##n##_t raw; COPY_IN(&raw, n / 8); be##n##toh(raw); })

#define PUT(letter) PUT_##letter;
#define PUT_b *at++ = f->u8
#define PUT_h PUT_BITS(16, f->u16)
#define PUT_w PUT_BITS(32, f->u32)
#define PUT_q PUT_BITS(64, f->u64)
#define PUT_r COPY_OUT(f->raw, RAW_LENGTH)
#define PUT_s \
    { size_t length = strlen(f->string); PUT_BITS(16, length); COPY_OUT(f->string, length); }
#define PUT_S PUT_BITS(32, (int32_t)(f->position / SCALE * SIGNED_STEPS))
#define PUT_U PUT_BITS(32, (uint32_t)(f->position / SCALE * UNSIGNED_STEPS))
#define PUT_R PUT_BITS(32, (int32_t)(f->angle / ANGLE_SCALE * SIGNED_STEPS))
#define PUT_Q \
    for (int i = 0; i < 4; i++) PUT_BITS(16, (int16_t)(f->quaternion[i] * QUATERNION_STEPS))
#define PUT_B8 \
    { int bits = 0; for (int i = 0; i < 8; i++) bits = bits << 1 | !!f->u8; *at++ = bits; }

#define GET(letter) GET_##letter;
#define GET_b f->u8 = *at++
#define GET_h f->u16 = GET_BITS(16)
#define GET_w f->u32 = GET_BITS(32)
#define GET_q f->u64 = GET_BITS(64)
#define GET_r COPY_IN(f->raw, RAW_LENGTH)
#define GET_s { size_t length = GET_BITS(16); COPY_IN(f->string, length); f->string[length] = 0; }
#define GET_S f->position = (double)(int32_t)GET_BITS(32) * SCALE / SIGNED_STEPS
#define GET_U f->position = (double)GET_BITS(32) * SCALE / UNSIGNED_STEPS
#define GET_R f->angle = (double)(int32_t)GET_BITS(32) * ANGLE_SCALE / SIGNED_STEPS
#define GET_Q \
    for (int i = 0; i < 4; i++) f->quaternion[i] = (int16_t)GET_BITS(16) / QUATERNION_STEPS
#define GET_B8 { int bits = *at++; for (int i = 7; i >= 0; i--) f->u8 = bits >> i & 1; }

static unsigned char queue[MIX_LENGTH * LARGEST_MESSAGE];
static size_t queued;

#define DEFINE_WORK(format, appends, extracts, fixed_size)                                         \
    static int append_##format(unsigned char *bytes, struct fields *f)                             \
    {                                                                                              \
        unsigned char *at = bytes;                                                                 \
        FIELDS_##format(PUT) return at - bytes;                                                    \
    }                                                                                              \
    static int extract_##format(unsigned char *bytes, struct fields *f)                            \
    {                                                                                              \
        unsigned char *at = bytes;                                                                 \
        FIELDS_##format(GET) return at - bytes;                                                    \
    }                                                                                              \
    static void send_##format(struct fields *f, int in_steps)                                      \
    {                                                                                              \
        (void)in_steps;                                                                            \
        pthread_mutex_lock(&queue_mutex);                                                          \
        queued += append_##format(queue + queued, f);                                              \
        pthread_mutex_unlock(&queue_mutex);                                                        \
    }

/* Empties the queue, and returns the number of bytes that it held. */
static size_t drain(void)
{
    pthread_mutex_lock(&queue_mutex);
    size_t length = queued;
    queued = 0;
    pthread_mutex_unlock(&queue_mutex);
    return length;
}
