#include "model.h"

#include <string.h>

bool applies(const char *condition, const Variant *variant) {
	if (!condition)
		return true;
	if (*condition == '!')
		return !applies(condition + 1, variant);
	return equals(condition, "holds") ? variant->holds : strstr(variant->header, condition) != NULL;
}

Slips slips_everywhere(const Watch *watch) {
	Slips slips = 0;
	for (int i = 0; i < watch->count; i++)
		if (!watch->mistake[i]->where)
			slips |= watch->mistake[i]->slips;
	return slips;
}

Slips meet(Watch *watch, int situation, int place) {
	if (watch->record) {
		watch->record->places[situation] |= BIT(place);
		if (!(watch->met & BIT(situation)))
			watch->record->first_move[situation] = watch->moves;
	}
	watch->met |= BIT(situation);

	Slips slips = 0;
	for (int i = 0; i < watch->count; i++) {
		const Mistake *mistake = watch->mistake[i];
		if (mistake->where & BIT(situation) && (!mistake->places || mistake->places & BIT(place)))
			slips |= mistake->slips;
	}
	return slips;
}

Slips meet_if(bool met, Watch *watch, int situation, int place) {
	return met ? meet(watch, situation, place) : 0;
}

bool scan_if(Scan *scan, const char *literal) {
	if (!scan->good || !starts_with(scan->at, literal))
		return false;
	scan->at += strlen(literal);
	return true;
}

void scan_literal(Scan *scan, const char *literal) { scan->good = scan_if(scan, literal); }

int scan_number(Scan *scan, int low, int high, char after) {
	const char *digit = scan->at;
	long long value = 0;
	for (; *digit >= '0' && *digit <= '9' && value <= high; digit++)
		value = 10 * value + (*digit - '0');
	const bool padded = *scan->at == '0' && digit > scan->at + 1;
	scan->good &= digit > scan->at && !padded && value >= low && value <= high;
	scan->good &= !after || *digit == after;
	if (!scan->good)
		return low;
	scan->at = after ? digit + 1 : digit;
	return (int)value;
}

bool scan_is_done(const Scan *scan) { return scan->good && *scan->at == '\0'; }
