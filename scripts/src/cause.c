/* Guesses the mistake from the answers. A guess that could be chance on one short game is
 * made only if it explains every answer that the solution gave. */
#include "trial.h"

static bool has_number(const Trial *trial) {
	return trial->verdict <= WRONG_ANSWER && trial->is_number;
}

static bool follows_other_rule(const Subject *subject) {
	static Board boards[MOST_EVIDENCE];
	Oracle other = subject->oracle;
	other.bottom_only = !other.bottom_only;
	for (int i = 0; i < subject->evidence_count; i++)
		boards[i] = subject->evidence[i].board;
	ask_oracle(other, boards, subject->evidence_count);
	int telling = 0;
	for (int i = 0; i < subject->evidence_count; i++) {
		const Trial *trial = &subject->evidence[i];
		if (has_number(trial) && trial->number != boards[i].answer)
			return false;
		telling += has_number(trial) && trial->verdict == WRONG_ANSWER;
	}
	return telling > 0;
}

static bool is_always_off_by(const Subject *subject, int offset) {
	int telling = 0;
	for (int i = 0; i < subject->evidence_count; i++) {
		const Trial *trial = &subject->evidence[i];
		if (!has_number(trial) || trial->board.answer < 0 || trial->board.answer == LAST_TURN)
			continue;
		if (trial->number != trial->board.answer + offset)
			return false;
		telling++;
	}
	return telling > 0;
}

static bool is_right_whenever_it_ends(const Subject *subject) {
	int telling = 0;
	for (int i = 0; i < subject->evidence_count; i++) {
		const Trial *trial = &subject->evidence[i];
		if (trial->board.answer > 0 && trial->verdict != RIGHT)
			return false;
		telling += trial->board.answer > 0;
	}
	return telling > 0;
}

/* True if every miss is a -1, for a game longer than any that the solution got right. */
static bool gives_up_early(const Subject *subject, const Trial *failure) {
	int longest_right = 0;
	for (int i = 0; i < subject->evidence_count; i++) {
		const Trial *trial = &subject->evidence[i];
		if (trial->verdict == WRONG_ANSWER && trial->number != -1)
			return false;
		if (trial->verdict == RIGHT && trial->board.answer > longest_right)
			longest_right = trial->board.answer;
	}
	return failure->number == -1 && longest_right >= 10 && failure->board.answer > longest_right;
}

static bool ends_just_too_late(const Subject *subject, Board board) {
	Oracle longer = subject->oracle;
	longer.limit = LAST_TURN + 1;
	ask_oracle(longer, &board, 1);
	return board.answer == LAST_TURN + 1;
}

static const char *cause_of_wrong_number(const Subject *subject, const Trial *failure) {
	if (failure->number == LAST_TURN + 1 && ends_just_too_late(subject, failure->board))
		return "you play turn 1001; the last turn is 1000";
	if (failure->number == -1 && failure->board.answer == LAST_TURN)
		return "you stop before turn 1000, which still counts";
	if (follows_other_rule(subject))
		return subject->oracle.bottom_only
			? "you play the rule of 17837; in 17780 only the bottom piece of a stack moves"
			: "you play the rule of 17780; in 17837 a piece moves even if it lies on another";
	if (is_always_off_by(subject, 1))
		return "you count one turn too many";
	if (is_always_off_by(subject, -1))
		return "you count one turn too few; the first is turn 1";
	if (gives_up_early(subject, failure))
		return "you give up too early; turns up to 1000 count";
	if (failure->board.answer < 0 && failure->number >= LAST_TURN &&
		is_right_whenever_it_ends(subject))
		return "you do not print -1 for a game that goes past turn 1000";
	return NULL;
}

const char *likely_cause(const Subject *subject, const Trial *failure) {
	if (failure->verdict == HANG && failure->board.answer < 0 && is_right_whenever_it_ends(subject))
		return "this game does not end, and you do not stop after turn 1000";
	if (failure->verdict != WRONG_ANSWER)
		return NULL;
	if (!failure->output[0])
		return "you print nothing; do you read a file instead of standard input?";
	if (!failure->is_number)
		return "you print more than the number; is there debugging output left?";
	return cause_of_wrong_number(subject, failure);
}
