/* usage: damage SEED < INPUT
 * Prints the input cut short, or with a few bytes changed, added or lost. */
#include "../../scripts/src/base/base.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
	static const char LIKELY[] = "0123459 \n\r=#/&:-\xFF\xFE\xEF\xD8\x80";
	static unsigned char bytes[1 << 16];
	int length = (int)fread(bytes, 1, sizeof bytes, stdin);
	if (argc != 2 || length == 0)
		return 2;
	Random random = {strtoull(argv[1], NULL, 10)};
	if (random_chance(&random, 30))
		length = random_between(&random, 0, length - 1);
	for (int i = 0; i < length; i++) {
		const int harm = random_between(&random, 1, 2 * length);
		if (harm == 1)
			putchar(random_between(&random, 0, 255));
		if (harm == 2 || harm == 3)
			putchar(LIKELY[random_between(&random, 0, sizeof LIKELY - 1)]);
		if (harm > 4 || harm == 3)
			putchar(bytes[i]);
	}
	return 0;
}
