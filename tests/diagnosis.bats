#!/usr/bin/env bats
# diagnose, on tables of facts. tests/pretend/diagnose.c explains the words.

# shellcheck source=tests/helpers.bash
. "$BATS_TEST_DIRNAME/helpers.bash"

# diagnoses [OPTION...]: each line of standard input is "FACTS -> PATTERN".
diagnoses() {
	local row diagnosis
	cat >table
	sed 's/ *->.*//' table | "$tools/pretend" diagnose "$@" >diagnoses
	[ "$(wc -l <diagnoses)" -eq "$(wc -l <table)" ]
	while IFS= read -r row && IFS= read -r diagnosis <&4; do
		# shellcheck disable=SC2053 # a pattern on purpose
		[[ $diagnosis == ${row#*-> } ]] || { echo "$row, but got: $diagnosis" && return 1; }
	done <table 4<diagnoses
}

@test "a wrong row fails" {
	try diagnoses <<<'fails=red -> cleared'
	exits 1
}

@test "no rule is blamed while something else explains the failure" {
	diagnoses <<-'END'
		-> cleared
		constant -> cleared
		unrun=red -> cleared untried=red
		more -> extra-output shows=step
		more constant -> extra-output shows=step
		fails=red more -> rules shows=red breaks=red untried=bounce more
		fails=red constant -> untestable shows=red
		fails=red constant on=red -> untestable shows=red right-values
		fails=red constant other -> other-problem shows=red
		fails=red other -> other-problem shows=red
		fails=red again=right fit=red-never-turns late -> unsteady shows=red two-answers
		fails=red again=wrong again=right smallest=blue -> unsteady shows=red two-answers
		fails=red again=wrong -> rules shows=red breaks=red untried=bounce two-answers
	END
}

@test "a rule is broken by its own games, unless they need one that is broken" {
	diagnoses <<-'END'
		fails=red -> rules shows=red breaks=red untried=bounce
		all=red all=blue -> rules shows=red breaks=red,blue untried=bounce,*
		all=step all=red -> rules shows=step breaks=step untried=carry,riders,end,red,*,limit
		fails=red unrun=step -> rules shows=red untried=step,red*
		fails=red unrun=limit -> rules shows=red breaks=red *
		all=carry fails=stuck -> rules shows=carry breaks=carry untried=riders,*
		fails=edge fails=red -> rules shows=edge breaks=red,edge *
	END
}

@test "a rule of scale is blamed only if no small game fails without a reason" {
	diagnoses <<-'END'
		fails=size -> rules shows=size breaks=size
		fails=size fails=small -> rules shows=size untried=size rarer
		fails=size fails=small fails=red -> rules shows=size breaks=red,size *
		fails=size fails=small fit=plays-1001 -> rules shows=size breaks=size *cause
	END
}

@test "a cause takes the blame to its own rule, and no rule that it breaks holds" {
	diagnoses <<-'END'
		fails=step fit=wants-five -> rules shows=step breaks=end untried=step,* cause
		fails=step fit=wants-five fit=plays-1001 -> rules shows=step breaks=step * cause
		fails=limit fit=plays-1001 fit=red-never-turns -> rules shows=limit breaks=limit untried=red,* cause
	END
}

@test "with a wrong value, the first broken rule is one that its move needs" {
	diagnoses <<-'END'
		fails=red wrong=red needs=carry needs=red -> rules shows=red breaks=red untried=bounce line=7 wrong-value
		fails=red wrong=red needs=step needs=carry needs=end -> rules shows=red breaks=carry untried=red,bounce line=7 wrong-value
		fails=small wrong=small needs=edge -> rules shows=small breaks=edge line=7 wrong-value
		fails=end fails=red wrong=red needs=red -> rules shows=end breaks=end,red untried=*size
	END
}

@test "what following has seen counts for more than a rule's games" {
	diagnoses <<-'END'
		fails=red rightly=red -> rules shows=red untried=red,bounce right-values
		fails=red on=red -> rules shows=red breaks=end untried=red,bounce right-values
		fails=limit fails=red on=red -> rules shows=red breaks=limit untried=red,bounce right-values
		fails=end early=end -> rules shows=end breaks=end * right-values
		fails=red fails=blue rightly=red -> rules shows=red breaks=blue untried=red,*,limit
		fails=red rightly=red unclear=red -> rules shows=red breaks=red untried=bounce
		fails=red fails=end early=red unclear=end -> rules shows=red breaks=end untried=*red,*size
		fails=end rightly=end fit=red-never-turns -> rules shows=end breaks=end *size cause
		fails=end fails=limit rightly=limit early=end -> rules shows=limit * right-values
	END
}

@test "the case shown is that of the wrong value, or else the smallest" {
	diagnoses <<-'END'
		fails=red smallest=blue -> rules shows=blue *
		fails=red smallest=edge fails=blue rightly=red wrong=blue -> rules shows=blue * line=7 wrong-value
		fails=end smallest=limit rightly=end -> rules shows=end * right-values
		fails=red wrong=red fault=3 fault=7 fault=4 fault=5 -> * line=7 line=3 line=4 wrong-value
	END
}

@test "a guess is made only if there is nothing better, and never claims what time did not allow" {
	diagnoses <<-'END'
		fails=small -> rules shows=small rarer
		fails=small late -> rules shows=small late
		fails=small near=riders-turn -> rules shows=small possible-cause
		fails=small fault=3 -> rules shows=small line=3
		fails=red near=riders-turn wrong=red -> *=bounce line=7 wrong-value
		fails=red near=riders-turn rightly=red -> *,bounce right-values
		fails=red near=riders-turn fit=red-never-turns -> * cause
	END
	diagnoses --problem 17825 <<-'END'
		fails=small -> rules shows=small high suspects
		low=small late -> rules shows=small low late
		fails=small fault=2 -> rules shows=small line=2
	END
}
