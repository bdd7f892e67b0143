/* Finds the first wrong move. Of all the ways to read a solution's moves, it takes the one that is
 * kindest to the solution. */
#include "finding.h"

Parting find_first_wrong_move(const Reading *readings, int count) {
	Parting best = {0};
	int longest = NONE;
	int least_doubt = 0;
	for (const Reading *reading = readings; reading < readings + count; reading++) {
		int agreed = 0;
		Agreement agreement = reading->compare_next(reading->state);
		while (agreement == AGREES_SO_FAR) {
			agreed++;
			agreement = reading->compare_next(reading->state);
		}
		const int doubt = reading->doubt(reading->state, agreed, agreement);
		if (agreed > longest || (agreed == longest && doubt < least_doubt)) {
			best = (Parting){reading->state, agreement};
			longest = agreed;
			least_doubt = doubt;
		}
	}
	return best;
}

bool were_moves_right(Agreement agreement) {
	return agreement == STOPS_EARLY || agreement == STOPS_RIGHTLY || agreement == PLAYS_ON;
}
