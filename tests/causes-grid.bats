#!/usr/bin/env bats
# scripts/stress names each mistake in tests/wrong.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# caught NAME CAUSE: the case is small, and really parts that solution from the reference.
caught() {
	"${CC:-cc}" -O1 -o wrong "$root/tests/wrong/$1.c"
	stress -- ./wrong
	exits 1
	head -n 1 out | grep -qxE '4 [45]'
	"$solver" --strict out >answer
	[ "$(./wrong <out)" != "$("$tools/reference" <out)" ]
	holds err "expected: $(cat answer)"
	holds err "yours:    $(./wrong <out)"
	[ "$(grep -c '^likely cause' err)" -eq 1 ]
	holds err "likely cause: $2"
}

@test "bottom-only" { caught bottom-only "you play the rule of 17780"; }
@test "checks-after-turn" { caught checks-after-turn "you look for a stack of four only when"; }
@test "edge-behind-blue" { caught edge-behind-blue "after a bounce off blue"; }
@test "exactly-four" { caught exactly-four "you end only on a stack of exactly four"; }
@test "index-wraps" { caught index-wraps "your index -1 wraps"; }
@test "no-check-after-edge" { caught no-check-after-edge "you do not look for a stack of four after"; }
@test "plays-1001" { caught plays-1001 "you play turn 1001"; }
@test "red-after-bounce" { caught red-after-bounce "after a bounce you do not turn"; }
@test "red-only-from-bottom" { caught red-only-from-bottom "on red you do not turn"; }
@test "red-underneath" { caught red-underneath "on red you put the load underneath"; }
@test "reverses-by-two" { caught reverses-by-two "you reverse a direction by"; }
@test "reverses-destination" { caught reverses-destination "on red you turn over the pieces"; }
@test "riders-turn" { caught riders-turn "when a piece bounces"; }
@test "row-for-column" { caught row-for-column "you swap rows and columns"; }
@test "start-on-blue" { caught start-on-blue "you never move a piece"; }
@test "stops-at-998" { caught stops-at-998 "you give up too early"; }
@test "stops-at-999" { caught stops-at-999 "you stop before turn 1000"; }
@test "stuck-piece-keeps-direction" { caught stuck-piece-keeps-direction "you do not reverse a piece"; }
@test "up-for-down" { caught up-for-down "you swap up and down"; }
@test "whole-stack" { caught whole-stack "you move the whole stack"; }

@test "a rule mistake is named beside a wrong turn limit" {
	"${CC:-cc}" -O1 -o wrong "$root/tests/wrong/riders-turn.c"
	# shellcheck disable=SC2016 # for the inner shell
	stress -- sh -c 'answer=$(./wrong); echo $((answer > 100 ? -1 : answer))'
	grep -qE '^likely cause: (when a piece bounces|you give up too early)' err
}
