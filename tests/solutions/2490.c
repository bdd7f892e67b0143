/* 2490, by the sum of each line. */
#include "contest.h"

int main(int argc, char **argv) {
	choose_mistakes(argc > 1 ? argv[1] : "");
	for (int line = 0; line < 3; line++) {
		int sum = 0;
		for (int stick = 0; stick < 4; stick++)
			sum += read_number() == !errs("counts-ones");
		if (errs("unlisted-yut-for-mo") && sum % 4 == 0)
			sum = 4 - sum;
		printf("%c\n", sum == 4 ? 'E' : 'D' - sum);
	}
	return 0;
}
