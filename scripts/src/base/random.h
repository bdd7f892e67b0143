/* Seeded random numbers that are the same on every machine (SplitMix64). */
#ifndef RANDOM_H
#define RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
	uint64_t state;
} Random;

/* From low to high, both included. Never call this twice in one expression: the order of the
 * calls would be the compiler's choice. */
static inline int random_between(Random *random, int low, int high) {
	uint64_t z = random->state += UINT64_C(0x9E3779B97F4A7C15);
	z = (z ^ (z >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
	z = (z ^ (z >> 27)) * UINT64_C(0x94D049BB133111EB);
	return low + (int)((z >> 32) * (uint64_t)(high - low + 1) >> 32);
}

static inline bool random_chance(Random *random, int percent) {
	return random_between(random, 1, 100) <= percent;
}

#endif
