/* usage: damage SEED... < INPUT
 * Writes a file damaged-SEED for each: the input cut short, or with a few bytes changed, added or
 * lost. */
#include "../../scripts/src/base/base.h"

#include <stdio.h>
#include <stdlib.h>

static void write_damaged(const unsigned char *bytes, int length, Random random, FILE *file) {
	static const char LIKELY[] = "0123459 \n\r=#/&:-\xFF\xFE\xEF\xD8\x80";
	if (random_chance(&random, 30))
		length = random_between(&random, 0, length - 1);
	for (int i = 0; i < length; i++) {
		const int harm = random_between(&random, 1, 2 * length);
		if (harm == 1)
			putc(random_between(&random, 0, 255), file);
		if (harm == 2 || harm == 3)
			putc(LIKELY[random_between(&random, 0, sizeof LIKELY - 1)], file);
		if (harm > 4 || harm == 3)
			putc(bytes[i], file);
	}
}

int main(int argc, char **argv) {
	static unsigned char bytes[1 << 16];
	const int length = (int)fread(bytes, 1, sizeof bytes, stdin);
	for (int i = 1; i < argc; i++) {
		char name[64];
		snprintf(name, sizeof name, "damaged-%s", argv[i]);
		FILE *file = length > 0 ? fopen(name, "wb") : NULL;
		if (!file)
			return 2;
		write_damaged(bytes, length, (Random){strtoull(argv[i], NULL, 10)}, file);
		fclose(file);
	}
	return 0;
}
