/* What every plain model has in common: its mistakes, and the reading of a case. */
#include "model.h"

bool applies(const char *condition, const Variant *variant) {
	if (!condition)
		return true;
	if (*condition == '!')
		return !applies(condition + 1, variant);
	if (equals(condition, "holds"))
		return variant->holds;
	return strstr(variant->header, condition) != NULL;
}

Slips slips_everywhere(const Watch *watch) {
	Slips slips = 0;
	for (int i = 0; i < watch->count; i++)
		if (!watch->mistake[i]->where)
			slips |= watch->mistake[i]->slips;
	return slips;
}

static bool happens_at(const Mistake *mistake, int situation, int place) {
	if (!(mistake->where & BIT(situation)))
		return false;
	return !mistake->places || (mistake->places & BIT(place));
}

Slips encounter(Watch *watch, int situation, int place) {
	if (watch->record) {
		watch->record->places[situation] |= BIT(place);
		if (!(watch->situations & BIT(situation)))
			watch->record->first_move[situation] = watch->moves;
	}
	watch->situations |= BIT(situation);
	if (watch->only_move == watch->moves + 1)
		watch->of_that_move |= BIT(situation);
	else if (watch->only_move > 0)
		return 0;

	Slips slips = 0;
	for (int i = 0; i < watch->count; i++)
		if (happens_at(watch->mistake[i], situation, place))
			slips |= watch->mistake[i]->slips;
	return slips;
}

bool scan_if(Scan *scan, const char *literal) {
	if (!scan->good || !starts_with(scan->at, literal))
		return false;
	scan->at += strlen(literal);
	return true;
}

void scan_literal(Scan *scan, const char *literal) { scan->good = scan_if(scan, literal); }

int scan_number(Scan *scan, int low, int high, char after) {
	const char *end = scan->at;
	long long value = 0;
	while (*end >= '0' && *end <= '9' && value <= high) {
		value = 10 * value + (*end - '0');
		end++;
	}
	const bool has_leading_zero = *scan->at == '0' && end > scan->at + 1;
	const bool is_number = end > scan->at && !has_leading_zero;
	const bool is_in_range = value >= low && value <= high;
	const bool ends_rightly = !after || *end == after;
	if (!is_number || !is_in_range || !ends_rightly)
		scan->good = false;
	if (!scan->good)
		return low;
	scan->at = end;
	if (after)
		scan->at++;
	return (int)value;
}

bool scan_is_done(const Scan *scan) { return scan->good && *scan->at == '\0'; }
