#include "finding.h"

Finding new_finding(const Run *run, long number) {
	return (Finding){.run = run, .number = number, .key_move = NONE, .climb.first_broken = NONE};
}

void remark(Finding *finding, const char *sentence) {
	if (sentence)
		list_add(&finding->remarks, sentence);
}
