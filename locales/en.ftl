### Every sentence of gridmend in English.
###
### To add a language, copy this file to `locales/CODE.ftl` and translate it. The build finds it by itself, and
### `cargo test` names any message that is missing.
###
### A message has no full stop at its end, and starts in lower case, unless it is a label: the program makes sentences
### of them. A line break counts as a space. Numbers arrive already written, so only a count can select a plural.
### Wherever a puzzle is meant, `$op` is "sum" or "product", and `$shape` is "square" or "figure".

sign-decimal = .
sign-divide = ÷

## Words that the messages below share. A language may give them other attributes.

op =
    .noun = { $op ->
        [product] product
       *[sum] sum
    }
    .cancels = { $op ->
        [product] cancels
       *[sum] is taken away as often as it is added
    }
    .make = { $op ->
        [product] multiply to
       *[sum] add up to
    }
    .makes = { $op ->
        [product] multiplies to
       *[sum] adds up to
    }
shape = { $shape ->
    [figure] figure
   *[square] square
}
# `$sort` says what some lines are.
sort = { $sort ->
    [row] row
    [column] column
    [side] side
    [slope] sloping line
    [pillar] pillar
    [space] space diagonal
   *[line] line
}
edge = { $edge ->
    [top] top
    [left] left
    [right] right
   *[bottom] bottom
}
unused = { $repeats ->
    [yes] allowed
   *[no] unused
}
extreme = { $end ->
    [least] least
   *[greatest] greatest
}
s = { $count ->
    [one] {""}
   *[other] s
}

## Lists

list-and = { $most } and { $last }
list-or = { $most } or { $last }
list-more = { $count } more

## Cells and lines

name-cell = row { $row }, column { $column }
name-cell-named = cell { $name }
name-cell-labelled = { $label }
name-cell-in-layer = layer { $layer }, row { $row }, column { $column }
name-circle = row { $row }, circle { $column }
name-cell-in-row = row { $row }, cell { $column }
name-centre = the centre
name-corners = the corners
name-layer = layer { $layer }
name-row = row { $row }
name-column = column { $column }
name-rows = rows { $numbers }
name-columns = columns { $numbers }
name-all-rows = all rows
name-all-columns = all columns
name-all-lines = all { $count } { sort }s
name-lines = { $count } { sort }{ s }
name-every-line = every { sort }
name-main-diagonal = the main diagonal
name-anti-diagonal = the anti-diagonal
name-diagonal-from = the diagonal from the top { edge }
name-both-diagonals = both diagonals
name-broken-diagonal = the diagonal down to the { edge } from column { $column }
name-pair = the pair of { $cell } and its opposite
name-centre-twice = the centre with itself
name-block = the 2×2 block from { $cell }
name-halfway-pair = the pair of { $cell } and the cell halfway along its diagonal
name-half = the { edge } half of { $line }
name-bent-diagonal = the diagonal bent to the { edge } from { $line }
name-inner-line = { $line } of the inner { $order }×{ $order }
name-side = the { edge } side
name-chord = the line from { $from } to { $to }
name-point = point { $number }
name-compass = the { $eighths ->
    [0] top
    [1] upper right
    [2] right
    [3] lower right
    [4] bottom
    [5] lower left
    [6] left
   *[7] upper left
}
name-slope = sloping line { $number } down to the { edge }
name-line-in-layer = { $line } of layer { $layer }
name-pillar = the pillar through { $cell }
name-space-diagonal = the space diagonal from the { $is_top ->
    [yes] top
   *[no] bottom
} { edge } of layer 1
name-making = the line whose total is in row { $row }, cell { $column }
name-equation = the equation { $text }
name-line-of-terms = the line { $terms }
name-expression = the expression ({ $terms })
name-expression-in-cell = the { $expression } in r{ $row }c{ $column }
name-all-cells = all the cells
name-counted = { $lines } (counted { $times })
name-with = { $lines }, with { $more }
name-less = { $op ->
    [product] { $lines }, divided by { $taken }
   *[sum] { $lines }, minus { $taken }
}
name-only-less = { $op ->
    [product] 1 divided by { $taken }
   *[sum] minus { $taken }
}
name-times = { $count ->
    [1] once
    [2] twice
   *[other] { $times } times
}
name-kind = { $kind }
name-difficulty = { $difficulty }

## Why a number cannot go in a cell

flaw-not-in-range = { $value } is not in { $range }
flaw-not-in-steps = { $value } is not in { $range } in steps of { $step }
flaw-not-listed = { $value } is not among the numbers to be used
flaw-not-whole = { $value } is not a whole number
flaw-taken = { $value } already stands in { $cell }
flaw-used-up = { $value } is used up
flaw-shared = { $count ->
    [2] { $value } cannot go in both
   *[other] { $value } cannot go in all
}

## Reasons

reason-whatever = { $count ->
    [one] whatever { $letters } is, { $reason }
   *[other] whatever { $letters } are, { $reason }
}
reason-outside = the clue in { $cell } is wrong: { $flaw }
reason-repeated = { $value } may be used only { $times }, but it stands in { $cells }
reason-all-numbers = { $count ->
    [one] the numbers { op.make } { $total }
   *[other] the numbers { op.make } { $total } and each stands in { $count } lines
}
reason-set-against-sum = { $numbers }, so each of the { $lines } must make { $forced }, not { $sum }
reason-set-has-no-sum = { $numbers }, so each of the { $lines } must make { $forced }, which no { $count } of them add up to
reason-full-line = { $line } { op.makes } { $have }, not { $total }
reason-line-needs = { $line } needs { $needed } more to make { $total }, but { $supply }
reason-line-has = { $line } must make { $total } and already has { $have }, but { $supply }
reason-largest-left = { $count ->
    [one] the largest number left is { $reach }
   *[other] the { $count } largest numbers left add up to { $reach }
}
reason-smallest-left = { $count ->
    [one] the smallest number left is { $reach }
   *[other] the { $count } smallest numbers left add up to { $reach }
}
reason-best-left = { $is_short ->
    [yes] the largest numbers left give at most { $reach }
   *[no] the smallest numbers left give at least { $reach }
}
reason-lines-need = { $lines } need { $needed } more, but { $supply }
reason-blanks-need = in { $lines }, the blanks must come to { $needed }, but { $supply }
reason-even-at-best = { $is_short ->
    [yes] even with the largest numbers left counted and the smallest taken away they come to at most { $reach }
   *[no] even with the smallest numbers left counted and the largest taken away they come to at least { $reach }
}
reason-blanks-counted = { $count } blank{ s } counted { $times }
reason-blanks-taken = { $count } blank{ s } taken away { $times }
reason-one-blank = { $line } needs { $needed } in its one blank to make { $total }, but that number is not left
reason-no-fit = { $op ->
    [product] the blanks of { $line } must multiply to { $needed } to make { $total }, but no { $count } of the numbers left do
   *[sum] { $line } needs { $needed } more to make { $total }, but no { $count } of the numbers left add up to that
}
reason-squares =
    a bimagic square must stay magic when every number is squared, and each line then makes { $total }. { $count ->
        [0] The squares in { $line } add up to { $have }
       *[other] The squares in { $line } need { $needed } more, but no choice of the numbers left gives that in { $count } blank{ s }
    }
reason-cancels = { $has_letters ->
    [yes] every blank and every letter cancels
   *[no] every blank cancels
}
reason-unbalanced = { $lines } should come to { $total }, but { $cancels } and the clues come to { $have }
reason-unbalanced-sums =
    { $lines } should come to { $total }, as all lines have one { op.noun }, but { $cancels } and the clues come to { $have }
reason-line-gives = { $line } { op.makes } { $value }
reason-lines-give = in { $lines }, { $cancels } and the clues come to { $have }, which must be { $total }
reason-two-lines = { $first }, but { $second }
reason-two-sums =
    the clues force the { op.noun } S = { $one } ({ $first }), but also the { op.noun } S = { $other } ({ $second })
reason-sum-differs = the clues force the { op.noun } S to be { $value }, not { $sum }: { $evidence }
reason-sum-not-whole = the clues force the { op.noun } S to be { $value }, which is not whole: { $evidence }
reason-line-forces = { $lines } forces { $cell } to be { $value }
reason-lines-force = in { $lines }, every blank cancels except { $cell }, which must be { $value }
reason-lines-force-several =
    in { $lines }, every blank cancels except { $cell }, which counts { $times } and makes { $total }, so it must be
    { $value }
reason-forced = { $forcings }; but { $flaw }
reason-equal = in { $lines }, all else cancels and leaves { $cells } equal, but no number may be used twice
reason-unequal-totals = the totals of the rows add up to { $rows }, but those of the columns to { $columns }
reason-remainder =
    the blanks of { $lines } must come to { $needed }, but whichever numbers they get, they come to { $class }
reason-remainder-with-sum =
    the blanks of { $lines } must come to { $needed } plus { $sums } times the sum, but whichever numbers they get,
    they come to { $class }
reason-class-whole = a whole number
reason-class-even = an even number
reason-class-odd = an odd number
reason-class-multiple = a multiple of { $modulus }
reason-class-above-multiple = { $remainder } more than a multiple of { $modulus }
reason-remainders = { $is_parity ->
    [yes] odd and even do not work out: { $why }
   *[no] the remainders do not work out: { $why }
}
reason-all-alike = { $count ->
    [0] each number left is { $class }, and those cannot complete the lines
   *[other] each number left is { $class }, and those cannot complete { $lines }
}
reason-too-few-others =
    each number left is { $class } except { $others }; { $lines } each need one of them, which takes { $count } and not
    { $few }
reason-others-misplaced = each number left is { $class } except { $others }; { $count ->
    [0] no line needs one of them, and no way of placing them cancels in every line
    [1] only { $lines } needs any of them, and no way of placing them suits every line
   *[other] just these lines need some of them: { $lines }. But no way of placing them suits every line
}
reason-search = { $count ->
    [1] narrowing down the numbers that each blank can take leaves no way to fill them all
   *[other] a search of every way to fill the blanks found none that works ({ $count } cases tried)
}
reason-zero-clue = { $cell } is 0, but a puzzle of products has no 0: it would make its lines 0 whatever else they hold
reason-zero-in-set =
    the 0 of the set must be used, but a puzzle of products has no 0: it would make its lines 0 whatever else they hold
reason-set-signs = the signs cannot work out: { $numbers }, but { $lines } with one product multiply to a positive number
reason-root-name = { $degree ->
    [2] square root
    [3] cube root
   *[other] root of degree { $degree }
}
reason-set-root = { $numbers }, and the { $lines } cannot share that equally: the { $root } is not rational
reason-root-of-cell =
    in { $lines }, every blank cancels except { $cell }, which counts { $times } and must make { $needed }; but the
    { $root } of { $needed } is not rational
reason-root =
    in { $lines }, each unknown counts a multiple of { $degree } times, and together they must make { $needed }; but the
    { $root } of { $needed } is not rational
reason-signs =
    the signs cannot work out: in { $lines } together, every blank counts an even number of times, so the clues make the
    whole { $is_negative ->
        [yes] negative; but the products of those lines make it positive
       *[no] positive; but the products of those lines make it negative
    }

## Addition tables

table-mend = { $cell } holds { $found }; with { $expected } there, it would be a scrambled addition table
table-mend-new = { $cell } holds { $found }; with a label of its own there, it would be a scrambled addition table
table-cell = { $cell } holds { $found }, but the rest of the table calls for { $expected } there
table-repeat = { $label } stands in { $cells }, but no sum repeats within a line
table-labels = the table has { $found } labels, but one of order { $order } has { $sums } sums
table-frequency = { $labels } of the labels stand in exactly { $count } cell{ s }, but { $sums } of the sums do
table-mismatch =
    { $cells } must hold the same sum, going by the row and column of a label that occurs once, but hold { $one } and
    { $other }
table-ranks =
    { $line } holds a label that occurs only once, so its labels must occur 1 to { $order } times, each differently, but
    they do not
table-one-cell = a table of one cell holds the sum 2, so { $label } is 2
table-counts =
    a label occurs as often as its sum; in a { $order }×{ $order } table, the sums 2 and { $largest } occur once,
    and each sum nearer to { $middle } occurs once more
table-count-found = the labels that are in { $count } cell{ s }: { $labels }
table-count-pair = { $labels } are in { $count } cell{ s } each, so they are { $low } and { $high }, in some order
table-count-middle = { $labels } is in { $count } cells, so it is { $middle }
table-count-more = the labels that occur more often are left out here
table-suppose = suppose that { $label }, in { $cell }, is 2; then its row was row 1, and its column was column 1
table-read-row =
    row 1 held c + 1 in column c, and that sum occurs c times; so the counts along row { $row } show that the columns
    were { $columns }
table-read-column =
    in the same way, column { $column } shows that the rows were { $rows }; each cell is the sum of its two numbers
table-mirror =
    if { $label } is 2, each sum s is { $mirror } − s instead; that table has { $other } in { $cell }, where this one has
    { $sum }, so this one is the smaller
table-plain = start from the plain table, in which row r and column c hold r + c
table-swap-rows = swap rows { $first } and { $second }
table-swap-columns = swap columns { $first } and { $second }
table-swap-labels = swap { $old } and { $new } everywhere
table-relabel = write { $new } for every { $old }

## How the sum is known

sum-of-every-line = every { sort } must { op.make } { $sum }
sum-is = the { op.noun } S is { $sum }
sum-of-only-line = the only line must { op.make } { $sum }
sum-by-set = all the numbers together make { $total }, and the { $lines } share that equally, so { $sum_is }
sum-by-set-counted =
    all the numbers together make { $total }, and each stands in { $each } lines. The { $lines } share { $shared }, so
    { $sum_is }
sum-by-all-numbers = all the numbers are used, so { $sum_is }
sum-by-full-line = { $line } is full, so { $sum_is }
sum-by-centre = { $rule }, so { $sum_is }
sum-by-lines =
    call the { op.noun } S, and take { $lines }: this must come to { $total }. Every blank cancels, and { $known }. So
    { $equation }, and { $sum_is }
sum-covering = take { $lines }: that has each blank just once
sum-covering-again = it counts { $numbers } again
sum-covering-without = it leaves out { $numbers }
sum-covering-makes = so it makes { $adding }, and { $sum_is }
sum-extreme-by-trying = trying every case shows that the { extreme } { op.noun } is { $sum }

## Adding up all the lines, to see which cells count more than once

overlap-lines-make = the { $lines } together make { $adding }
overlap-counts = the { $lines } hold all the numbers, which make { $all }, but { $cells } { $count ->
    [one] counts
   *[other] count
} { $times }
overlap-leaves-out = all the numbers make { $all }, but the { $lines } leave out { $cells }
overlap-makes = so { $cells } must { $count ->
    [one] be
   *[other] make
} { $difference }
overlap-makes-several = the extra { $difference } comes from counting { $cells } { $times } more, and { $share }
overlap-falls-short = { $is_left_out ->
    [yes] yet { $of_the_lines } is more than { $all }
   *[no] yet { $of_the_lines } is less than { $all }
}
overlap-have = { $count ->
    [one] { $cells } is { $have }
   *[other] { $cells } make { $have }
}
overlap-sum = so the { $lines } together make { $adding }, and { $sum_is }
overlap-at-best = { $count ->
    [one] { $cells } is
   *[other] { $cells } make
} at { $end ->
    [least] least
   *[greatest] most
} { $best }
overlap-extreme = then the { $lines } together make { $adding }, so try for the { extreme } sum, { $share }
overlap-blanks = that leaves { $needed } for { $blanks }
overlap-need = { $cells } must make { $total }
overlap-again = { $cells } make { $total }, so { $blanks } { $count ->
    [one] is
   *[other] must make
} { $needed }
overlap-wrong = but { $cells } { $count ->
    [one] is
   *[other] make
} { $have }, and not { $total }

## Steps

step-all-numbers = all the numbers together make { $total }
step-labels = the cells are called by these letters
step-known = { $is_weighted ->
    [yes] the known cells, line by line and as often as each counts, come to { $calculation }
   *[no] the known cells, line by line, come to { $calculation }
}
step-known-in = { $have } in { $line }
step-known-in-each = the known cells make { $each }. { $is_weighted ->
    [yes] Each as often as it counts, that is { $calculation }
   *[no] Together that is { $calculation }
}
step-last-blank = { $line } has { $known }, so its blank is { $rest }
step-last-blank-of-total = { $line } must make { $total } and has { $known }, so its blank is { $rest }
step-add-up = { $op ->
    [product] multiply
   *[sum] add up
} what { $line } has so far: { $part }
step-then-the-blank = so its blank is { $rest }
step-making = { $parts } { op.make } { $cell }
step-by-making = { $making }, so { $cell } is { $value }
step-only-cell = { $line } has one cell, so it is { $total }
step-opposite = opposite cells must { op.make } { $total }, and { $cell } is opposite { $known }, so it is { $rest }
step-wrong-line = { $line } { op.makes } { $have }, but it must make { $total }
step-wrong-making = { $parts } make { $have }, but { $cell } is { $total }
step-too-much = there is already { $have } in { $group }, which is more than { $total }
step-wrong-pair = opposite cells must make { $total }, but { $cell } and its opposite make { $have }
step-centre-rule = { $order ->
    [3] { $op ->
        [product] the product of a 3×3 magic square is always the cube of its centre
       *[sum] the centre of a 3×3 magic square is always a third of the sum
    }
   *[other] { $op ->
        [product] the centre is its own opposite, so a line has the product of { $order } centres
       *[sum] the centre is its own opposite and thus the average of a line
    }
}
step-centre = { $rule }, so the centre is { $share }
step-wrong-centre = { $rule }, and { $share }. So the centre must be { $right }, but it is { $centre }
step-centre-against-product = { $rule }. That would make the product { $have }, but it is { $total }
step-no-multiple = the sum is always { $order } times the centre, and { $total } is no multiple of { $order }
step-no-root = { $rule }, but the { $root } of { $total } is not rational
step-halfway-rule = { $op ->
    [product] in this square any two opposite cells multiply to the centre times itself
   *[sum] in this square the centre lies halfway between any two opposite cells
}
step-halfway = { $rule }. Two of them make { $both }, so the centre is { $share }
step-halfway-fails = { $is_negative ->
    [yes] the signs cannot work out: { $rule }. Two of them make { $both }, but no number times itself is negative
   *[no] { $rule }. Two of them make { $both }, whose square root is not rational
}
step-either-sign = { $argument }, or else { $other }. Either will do, so choose { $value }
step-one-sign = { $argument }, or else { $other }. The signs of all lines work out only with { $value }
step-need = the { $count } blanks of { $line } must make { $needed }
step-then-need = so its { $count } blanks must make { $needed }
step-no-fit = { $need }, but no { unused } numbers make that
step-one-way = { $need }. Of the { unused } numbers, only { $numbers } do
step-ways = { $need }. With the { unused } numbers, that is { $ways }
step-divisors = { $need }, so each of them divides that
step-between = { $need }, so each is { $ends }
step-at-least = at least { $end } (the { $count } largest { unused } numbers make { $others })
step-at-most = at most { $end } (the { $count } smallest { unused } numbers make { $others })
step-only-number = so the only { unused } number that can go in { $cell } is { $value }
step-last-number = only the { $value } is left, so it goes in { $cell }
step-no-number = so no { unused } number can go in { $cell }
step-must-go = the number { $value } must go somewhere
step-barred =
    it cannot be in { $group }: the blanks there must make { $needed }. That would leave { $rest } for { $count ->
        [one] the other, and no such number is left
       *[other] the other { $count }, and the unused numbers cannot make that
    }
step-barred-as-too-large = it is too large for { $group }, where the blanks make only { $needed }
step-only-place = so its only place is { $cell }
step-no-place = so it has no place left
step-balance = { $share_a_blank ->
    [yes] { $first } and { $second } have the same { op.noun } and share a blank, so their other cells must balance
   *[no] { $first } and { $second } have the same { op.noun }, so they must balance
}
step-they-make = in { $line } they make { $have }
step-other-has = { $line } has { $have } so far, so { $cell } is { $rest }
step-combination =
    take { $lines }: this must come to { $total }. Every blank but { $cell } { op.cancels }, and
    { $known }. So that blank is { $rest }
step-combination-several =
    take { $lines }: this must come to { $total }. Every blank but { $cell } { op.cancels }, and
    { $known }. So that blank, counted { $times }, makes { $rest }, and it is { $share }
step-by-cells = take { $lines }. The other blanks cancel, which leaves { $left_over }. So { $cell } is { $rest }
step-by-cells-several =
    take { $lines }. The other blanks cancel, which leaves { $left_over }. So { $multiple } is { $rest }, and { $cell }
    is { $share }
step-options = so { $cell } can only be { $options }
step-suppose = suppose that it is { $value }
step-so-it-is = so { $cell } is { $value }
step-nothing-goes = so nothing can go in { $cell }
step-search = no short argument is left, but trying every case shows that all numbers fail in { $cell } except { $value }
step-free-choice = the clues force nothing more, so there is a choice: put { $value } in { $cell }
step-choice = here is a choice: one solution has { $value } in { $cell }, and another has { $other }. Choose { $value }
step-mirror = the { $value } goes in { $places }. The { shape } can be turned or mirrored, so put it in { $cell }{ $is_at_the_top ->
    [yes] , at the top
   *[no] {""}
}
step-mirror-images =
    trying shows that { $value } fits in { $cell }. Any other solution is the same one turned or mirrored, so choose that
step-guess = no deduction is in sight, so make a choice: { $value } in { $cell } leads to a solution
step-but = but { $flaw }
step-call-the-sum = call the sum { $letter }
step-call-a-cell = write { $letter } for { $cell }
step-by-equations = by the equations together, { $cell } is { $value }
step-line-must-make = { $line } must { op.make } { $total }
step-lines-must-make = take { $lines }: every blank cancels, and { $known }. That must be { $total }
step-cell-is-also = { $cell } is also { $value }
step-take-equations = take the equations together
step-equation = { $ground }: { $stages }
step-so = { $before }, so { $after }
step-never = that can never hold
step-substitute = then { $values }
step-the-sum-is = the sum is { $value }

## A gentle hint, which only says where to look

nudge-sum-by-set = first find the { op.noun } of a line from all the numbers together
nudge-sum-by-line = first find the { op.noun } from { $line }
nudge-sum-by-centre = first ask what the centre tells you about the { op.noun }
nudge-sum-by-lines = call the { op.noun } S, and use { $lines } to find it
nudge-sum-by-overlap = first find the sum: add up all the lines, and see which cells count more than once
nudge-sum-by-trying = first try which { op.noun }s can be made
nudge-last-blank = look at { $line }: it has just one blank
nudge-line = look again at { $line }
nudge-overlap = add up all the lines, and see which cells do not count just once
nudge-centre = ask how the centre is tied to the { op.noun }
nudge-halfway = look at two opposite cells, and the centre between them
nudge-only-number = ask which { unused } numbers can go in { $cell }, going by { $lines }
nudge-last-number = see which number is left for { $cell }
nudge-only-place = ask where the { $value } can go
nudge-compare = compare { $lines }
nudge-combine = write a letter for { $cell }, and follow it through { $lines }
nudge-cases = few numbers fit { $cell }: try each, and see where it leads
nudge-equation = make an equation of { $lines }
nudge-choice = you may choose: start with { $cell }
nudge-mirror = the { shape } can be turned or mirrored, so you may choose: start with { $cell }
nudge-search = try numbers in { $cell }
nudge-clues = look again at the clues, and at the rules

## About an answer

answer-nothing-to-fill = no blank is left, and every line is right
answer-zero-is-blank = 0 is read as a blank, since it is not among the numbers to be used
answer-only-solution = { $is_extreme ->
    [yes] this is the only solution with that { op.noun }
   *[no] this is the only solution
}
answer-not-only-solution = { $is_extreme ->
    [yes] this is not the only solution with that { op.noun }
   *[no] this is not the only solution
}
answer-maybe-only-solution = { $is_extreme ->
    [yes] stopped at the time limit: there may be other solutions with that { op.noun }
   *[no] stopped at the time limit: there may be other solutions
}
answer-sum = the { op.noun } is { $sum }
answer-sum-here = here the { op.noun } is { $sum }
answer-sum-free = the { op.noun } is free; here it is { $sum }
answer-extreme = { $end ->
    [least] the { op.noun } is { $sum }, which is proved to be the least, even with larger numbers than those given
   *[greatest] the { op.noun } is { $sum }, and no other is possible
}
answer-extreme-of-the-set = the { op.noun } is { $sum }, which is proved to be the { extreme } within the numbers given{ $end ->
    [least] {"."} Larger numbers are not ruled out
   *[greatest] {""}
}
answer-extreme-so-far = stopped at the time limit: the { op.noun } is { $sum }, and there may be a { $end ->
    [least] smaller
   *[greatest] larger
} one
answer-ruled-out = every { op.noun } { $end ->
    [least] below
   *[greatest] above
} { $sum } is ruled out
answer-values = here { $values }
answer-open-total = the { op.noun } of { $line } is { $total }
answer-any-value = it holds for every value of { $letters }
answer-only = this is the only answer
answer-signs = there are { $answers } answers, which differ only in signs; this is one
answer-counted = { $is_exact ->
    [yes] there are { $answers } answers; this is one
   *[no] the number of answers is at least { $answers }; this is one
}
answer-many = there are many answers, with { $count } free choice{ s }; this is one
answer-none-forced = no blank is forced
answer-forced = forced in every answer: { $cells }
answer-idle-total = { $name } is no cell, and no other equation has it as a total, so its equation demands nothing
answer-idle-cells = no equation has { $cells }
answer-on-line = { $follows_arrows ->
    [yes] also { $line }
   *[no] in { $line }
}
repair-none = no clue needs changing
repair-fewest = Changing { $count } cell{ s } mends it, which is proved to be the fewest:
repair-so-far = Changing { $count } cell{ s } mends it; that this is the fewest was not proved within the time limit:
picture-square = A { $order } by { $order } square of numbers
picture-figure = A figure of { $count } number{ s }
picture-several = { $count } pictures of numbers

## Checking a full square

check-holds = the { shape } is { $kinds }, with the { op.noun } { $sum }
check-against-rules = the { shape } is { $kinds }, but does not follow the rules given
check-fails = the { shape } is not { $kinds }
check-totals-hold = every line has its total
check-totals-against-rules = every line has its total, but the numbers do not follow the rules given
check-totals-fail = not every line has its total
check-claim = the { shape } is { $kinds }
check-claim-of-totals = the totals are met
check-for-none = { $claim } for no value of { $letters }
check-for-every = { $claim } for every value of { $letters }
check-just-if = { $claim } just if { $values }
check-with-sum = { $claim }, with the sum { $sum }
check-then-against-rules = { $claim }, but then does not follow the rules given
check-off-by = { $line } is off by { $excess }
check-line = { $is_squared ->
    [yes] the squares in { $line } add
   *[no] { $line } adds
} up to { $have }, not { $total }: { $excess } { $is_short ->
    [yes] too little
   *[no] too much
}
check-more = and { $count } more
check-stands = { $number } stands { $times }
check-miscount = { $repeated }, and { $missing } are missing
check-shared-cell = the lines that are off all pass through { $cell }
check-shared-cell-mends = the lines that are off all pass through { $cell }: with { $value } there, they would be right
check-shared-product = but its lines do share a product, { $product }
check-kinds = its kinds: { $kinds }
check-not-normal = it is not normal: its numbers are not 1..{ $count }

## Marking

mark-attempt = Attempt { $number }
mark-of-puzzle = { $name }, puzzle { $number }
mark-right = all right
mark-right-with = all right, with { $values }
mark-untouched = nothing is filled in yet
mark-so-far = right so far, with { $count } blank{ s } left
mark-mistakes = { $count } mistake{ s }
mark-mistakes-and-blanks = { $mistakes }, and { $count } blank{ s } left
mark-changed-clue = the clue in { $cell } was changed from { $right } to { $given }
mark-wrong = { $cell } has { $given }, and should have { $right }
mark-wrong-total = the { op.noun } of { $line } is { $right }, and not { $given }
mark-misfit = { $cell } has { $given }, which does not fit the rest
mark-several = the puzzle has several answers; the attempt is held to the nearest
mark-other-figure = the attempt has { $count } cell{ s }, and no puzzle is of that size and shape
mark-impossible = the puzzle itself has no answer: { $reason }

## Sheets

sheet-title = { $family ->
    [square] Magic squares
    [triangle] Magic triangles
    [star] Magic stars
    [pyramid] Number pyramids
    [arithmagon] Arithmagons
   *[other] Number puzzles
}
sheet-name = Name
sheet-class = Class
sheet-date = Date
sheet-sum = { $op ->
    [product] Product:
   *[sum] Sum:
}
sheet-bank = Use:
sheet-example = Example
sheet-answer = Answer
sheet-key = answer key. The shaded cells were to be found
sheet-one-answer = one of several answers
sheet-fill = fill in the blanks so that { $demands }
sheet-same-sum = the same { op.noun }
sheet-square = { $diagonals ->
    [all] every row, every column and every diagonal, even one that wraps round, { op.make } { $total }
    [main] every row, every column and both diagonals { op.make } { $total }
   *[none] every row and every column { op.make } { $total }
}
sheet-lines = { $count ->
    [one] { $lines } { op.makes } { $total }
   *[other] { $lines } { op.make } { $total }
}
sheet-making = { $is_above ->
    [yes] each box is the { op.noun } of the two below it
   *[no] each box is the { op.noun } of the two circles beside it
}
sheet-other-sum = one other { op.noun }
sheet-own-total = their given totals
sheet-and = { $before }, and { $after }
sheet-equations-hold = the equations hold
sheet-use = { $is_exact ->
    [yes] use each of { $numbers } exactly once
   *[no] use each of { $numbers } at most once
}
sheet-use-freely = use { $numbers } as often as you like
sheet-range = the numbers from { $first } to { $last }
sheet-range-in-steps = the numbers from { $first } to { $last } in steps of { $step }
sheet-long-list = the numbers on your list, from { $first } to { $last },
sheet-list = the numbers { $numbers }
sheet-use-bank = the missing numbers stand below each puzzle
sheet-associative = all pairs of cells that lie opposite each other through the centre have one { op.noun } too
sheet-bimagic = the lines must still agree when every number is squared
sheet-most-perfect =
    all 2×2 blocks, even those that wrap round, have one { op.noun } too. So do all pairs of cells that lie half a
    diagonal apart
sheet-franklin =
    all halves of rows and columns have one { op.noun }, and each bent diagonal has the { op.noun } of a row. All 2×2
    blocks have one { op.noun } too. Blocks and bent diagonals may wrap round
sheet-bordered = each smaller square round the centre, of 3×3 or more, is magic too, with the same average
sheet-find-letters = within one puzzle, { $letters } is the same number everywhere. Find it too
sheet-use-letters = write your answers in terms of { $letters }
sheet-equations = equations: { $equations }
sheet-equations-where = equations: { $equations }, where { $meanings }
sheet-s-is-the-sum = S is the { op.noun }
sheet-s-is = S is { $sum }
sheet-some-number = { $name } is some number
sheet-cells = { $count } cells
sheet-figure = { $family ->
    [triangle] triangle, { $size } a side
    [frame] frame, { $size } a side
    [wheel] wheel of { $size } lines
    [star] star of { $size } points
    [hexagon] hexagon, { $size } a side
    [pyramid] pyramid of { $size } rows
    [arithmagon] arithmagon of { $size } corners
   *[cube] cube, { $size } a side
}
sheet-seed = seed { $seed }
sheet-code = set { $code }
sheet-made-with = made with gridmend { $version }

## How an input was read

read-passed-over = { $text } on line { $line } is no part of the grid, and is ignored
read-more-passed-over = { $count ->
    [one] so is 1 more line
   *[other] so are { $count } more lines
}
read-empty-row = the grid is square without the empty row on line { $line }, so that is ignored
read-empty-columns = { $count ->
    [one] an empty column beside the grid is ignored
   *[other] { $count } empty columns beside the grid are ignored
}
read-row-names = the first column, from { $name } down, names the rows and is ignored
read-rows-of-cells = { $rows ->
    [one] 1 row
   *[other] { $rows } rows
} of { $count } cell{ s }
read-padded = the input has { $size }; blanks below and to the right make it { $order }×{ $order }
read-figure-padded = the input is smaller than the figure; the cells below and to the right are blank
read-flat = the { $count } cells are read row by row as a { $order }×{ $order } grid
read-triples = this is read as a { $order }×{ $order } grid with { $count } clue{ s }, as row, column and value
read-spanned = the sheet has no borders, so the grid is the square that its clues span, { $area }
read-common-total =
    every total in the margins is { $total }, so this is read as a magic square whose lines all make that
read-totals = the margins are read as the totals of a { $rows }×{ $columns } table
read-sheet-ignored = { $is_hidden ->
    [yes] sheet { $name } is hidden, and is ignored
   *[no] sheet { $name } holds only notes, and is ignored
}
read-rule-taken = { $text } on line { $line } is used as a rule of the puzzle
read-dash-is-zero = as in accounts, `(3)` is read as -3 and `-` as 0
read-letter-repeats = `{ $letter }` is the only mark for a blank, so each of its { $count } cells is filled on its own

## The words by which a rule is written beside a puzzle. Each message lists spellings that are read, with commas between
## them, and the first is the one that is written. A filler is any other word that may stand in "the sum is 30".

term-sum =
    Sum, sums to, sums are, sums must, sums:, sums =, total, totals, constant, magic number, magic total, target, S,
    add up, adds up, add, adds
term-product = Product, products are, products:, multiply, multiplies
term-filler =
    the, a, this, its, magic, square, squares, common, of, for, in, with, each, every, all, line, lines, row, rows,
    column, columns, diagonal, diagonals, side, sides, must, should, be, is, are, has, have, equal, equals, up, to,
    complete, fill, make, grid, blanks, so, that, they, both, two
term-numbers = Numbers
term-repeats = Repeats
term-allowed = allowed, yes
term-kind = Kind, kinds
term-figure = Figure
term-row-sums = Row totals, row sums, row products
term-column-sums = Column totals, column sums, column products
term-also = Also
term-unknowns = Unknowns, unknown
term-any = any
term-integers = integers
term-from-one = from 1 up
term-and = and

## Errors. They name no flag and no button: each front end adds its own remedy.

error-in-cell = line { $line }, cell { $cell }: { $error }
error-on-line = line { $line }: { $error }
error-in-grid = { $error } ({ $cell } of the grid)
error-bug = { $what }; this is a bug in gridmend, so please report it with the input
error-wrong-answer = the answer that was found failed its re-check
error-wrong-reason = the reason that was found failed its re-check

input-not-text = this is not a text file; save it as CSV or as plain text, in UTF-8
input-unreadable = the input cannot be read: { $cause }
input-unreadable-file = cannot read { $path }: { $cause }
input-not-utf8 = this cell is in another encoding; save the file as UTF-8
input-no-workbook = this file cannot be opened as an .xlsx, .xls or .ods spreadsheet
input-no-grid-in-value = this value has no grid in it
input-second-grid = a second grid starts here, but only one is wanted
input-date = { $text } is a date, as a spreadsheet makes of 3/8; for a fraction, type =3/8
input-no-room-for-totals = the rows make no table with a last column and a last row of totals
input-not-an-area = { $text } is no range of cells, such as B2:D4
input-late-rule = { $text } came only after the grid above it had been answered without it; send it before that grid
input-rule-repeats = { $text } contradicts another line beside the same grid
input-unknown-rules = the rules of this puzzle cannot be read: { $cause }
input-other-clue-count = this line announces { $count } clue{ s }, but the lines below it hold { $found }
input-clue-outside = a clue starts with its row and its column, each from 1 to { $order }
input-second-clue = an earlier line has a clue for the same cell
input-no-grid = there is no grid in the input
input-no-rows = a grid has at least one row
input-ragged = row { $row } has { $count } cell{ s }, but it should have { $wanted }
input-not-square = the grid is not square: it has { $size }
input-other-order = the grid is not of order { $order }: it has { $size }
input-nested-too-deep = the lists are nested too deep for a list of rows
input-uneven-nesting = this list holds cells beside rows, or rows beside grids
input-unclosed-list = a list is not closed
input-not-a-number = { $text } is not a number
input-not-a-count = { $text } is not a whole number above 0
input-not-a-cell = { $text } is neither a number nor a blank
input-not-a-linear-cell = { $text } is neither a number nor a blank, and an expression must be linear
input-divides-by-zero = { $text } divides by zero
input-empty-label = the cell is empty, but every cell needs a label
input-empty-set = the set has no numbers
input-not-a-range = { $text } is no range; write one as `1..9`
input-range-stands-still = the step of { $text } is zero
input-blank-to-check = { $cell } is blank, and only a full grid can be checked
input-other-row-count = the clues are in { $count } row{ s }, but the figure has { $wanted }
input-like-a-pyramid = the rows have from 1 to { $count } cells, so this is no square
input-no-figure = there is no figure in the text
input-unknown-figure =
    { $text } is none of `triangle:K`, `frame:K`, `wheel:K`, `star:P`, `hexagon:K`, `pyramid:K`, `arithmagon:K`,
    `rectangle:HxW` and `cube:K`
input-figure-too-small = the size of this figure is at least { $least }
input-no-picture = a figure starts with a picture of its cells' names, before any equation; a note starts with `#`
input-no-equations = the picture has no equation below it, such as `a + b + c = S`
input-not-a-name = { $text } cannot name a cell: a name starts with a letter
input-name-repeats = { $text } names two cells of the picture
input-sum-as-a-cell = `S` is the common sum, and cannot name a cell
input-not-an-equation = { $text } is no equation: it has no `=`; a note starts with `#`
input-side-ends = a side of the equation ends too soon
input-not-an-expression = the equation cannot be read from { $text } on
input-not-linear = { $text } is not linear: a name can be multiplied or divided only by a number
input-no-such-cell = there is no cell { $text }
input-stray-name = { $text } is no cell, and no other equation has it as a total
input-unknown-language = { $text } is none of the languages, which are { $languages }

doubt-order-or-cell = this may be an order with no rows after it, or a 1×1 grid
doubt-padding = this may be a { $tight }×{ $tight } grid with padding, or a { $whole }×{ $whole } grid with blanks
doubt-first-line = the grid may start on line { $first } or on line { $second }
doubt-numbered-lines =
    the first column may number the lines, or be part of the set; for the one, start the file with a `#` comment, and
    for the other, part the numbers with semicolons
doubt-table-or-square =
    these totals suit a table, but no { $order }×{ $order } magic square, in which the diagonals count too
doubt-totals = this may be a table with its totals in the margins, or a { $order }×{ $order } square
doubt-areas = the grid may be { $one } or { $other }
doubt-decimal-mark = { $text } may be { $whole } or { $decimal }
doubt-empty-fields = the empty fields may be blanks or padding; write `_` in each blank
doubt-pairs = each line may be two numbers or one with a decimal comma; part the numbers with semicolons

limit-cells = the cells are beyond the limit of order { $most }, or of order 100 on one line
limit-order = order { $order } is beyond the limit of order { $most }
limit-input = the input is beyond the limit of { $most } MiB
limit-digits = the number is beyond the limit of { $most } digits
limit-threads = the system has no thread to spare
limit-set = the set is beyond the limit of { $most } numbers
limit-spare-numbers = the set is beyond the limit of { $most } more numbers than cells
limit-repeats = with repeats, the numbers times the cells are beyond the limit of { $most }
limit-span = the numbers are beyond the limit of spanning 10¹⁵ times their finest common step
limit-bases = the numbers are beyond the limit of { $most } different prime factors
limit-packed-span =
    the numbers have too many different factors for the search: their exponents are beyond the limit of 10¹⁵ combinations
limit-product-digits = the answer is beyond the limit of { $most } digits in a cell
limit-primes = primes are limited to 10¹⁴, and to a range of { $most } numbers
limit-squares = square numbers are limited to 10¹²
limit-exported-cells = a model is limited to { $most } cells
limit-exported-numbers = these numbers do not fit a model's 64-bit integers
limit-figure-cells =
    a figure, and a square with equations, with expressions, of products or of this kind, is limited to { $most } cells
limit-figure-text = the text is beyond the limit of { $most } MiB
limit-equation-numbers = the equation is beyond the limit of { $most } numbers
limit-equations = the equations are beyond the limit of { $most }
limit-other-totals = the names that are no cells are beyond the limit of { $most } unknown totals
limit-factor = written in whole numbers, the factors are beyond the limit of { $most }
limit-weighted-span = the span of the numbers times the factors of an equation is beyond the limit of 2⁶² steps
limit-exact-search = this needs the exact search, which is limited to 2²⁹ for the blanks times the unused numbers
limit-listing = a list of squares this large is limited to { $most }
limit-dense-order = restoring a square of this kind is limited to order { $most }
limit-steps = steps and graded puzzles are limited to order { $most }, or { $cells } cells
limit-batch = a batch of this size is limited to a count of { $most }
limit-page-order = this page takes squares up to { $most }×{ $most }
limit-title = the title is beyond the limit of { $most } characters
limit-instructions = the instructions are beyond the limit of { $most } lines on a sheet
limit-shards = the shards are beyond the limit of { $most } parts
limit-estimated-blanks = an estimate is limited to { $most } blanks
limit-estimated-count = the count is beyond the limit of 10³⁰⁸

usage-no-set = this needs a finite set of numbers
usage-set-to-restore = restoring uses any numbers, and not a set
usage-squares-of-any-numbers = a bimagic square needs a set of numbers to choose from
usage-too-few-numbers = the puzzle needs { $count } number{ s }, one for each cell, but the set has { $numbers }
usage-not-a-solution = the grid has no completion, so none is the only one
usage-odd-order = a { $kind } square needs an even order
usage-kind-of-no-square = a kind is of a square, and does not go with a figure or with given totals
usage-no-common-sum = the lines of this figure share no sum, so none can be set or sought; a figure's file calls such a sum `S`
usage-no-totals = a table needs at least one given total, and the number of both its rows and its columns
usage-any-totals = `any` in place of totals is for making puzzles; write `_` for a total that is not given
usage-free-letters =
    a letter can have any value here, so the cells cannot be held to whole numbers, to a set or to sums of squares
usage-repair-of-letters = only numbers can be repaired; blank the expression that you doubt, and restore it
usage-order-against-totals = the order differs from the number of totals that are given
usage-letter-of-the-sum = in an equation `S` is the sum, so the expressions need another letter
usage-sum-in-letters = puzzles are made for a sum that is a number, and not for one with a letter
usage-kind-of-sums = a { $kind } square is for sums, and not for products
usage-equation-of-sums =
    with products, an equation only joins cells with `+`, and sets them equal to `S`, to a cell, to another name or to a
    number
usage-product-of-zero = a product cannot be 0, since no cell may be
usage-products-of-letters = expressions in letters are for sums, and not for products
usage-whole-products =
    there are answers with fractions; none in whole numbers was found, but it is not proved that there is none
usage-style-with-a-sum = the lines of this style share a product, and not a sum
usage-long-products = with products, this style is for lines of at most { $most } cells
usage-too-many-factors = the products of this figure are too large for a school puzzle; take a smaller one
usage-no-square-with-product =
    no square of small different numbers in this style has that product; try one with more divisors, and for a 3×3 a
    cube such as 216 or 1000
usage-no-such-shard = a shard is I/K, with I from 1 to K
usage-shard-of-estimate = an estimate has no shards
usage-uneven-classes = with repeated numbers classes differ in size, and can only be counted exactly
usage-too-rare-to-estimate = completions exist, but are too rare to estimate; count them exactly
usage-too-rare-to-draw = squares under these rules are too rare to draw at random
usage-style-with-a-set = a style, a denominator or a largest number chooses its own numbers, so it does not go with a set of numbers
usage-style-with-integers = this style does not go with whole numbers only
usage-style-of-squares = a bimagic square needs a set of numbers, so it has no style
usage-no-medium = a medium puzzle needs a set of numbers to choose from, or the centre of a 3×3; choose easy or hard
usage-no-expert = with any numbers, no puzzle is expert: hard steps solve them all
usage-no-square-with-sum = no square of different numbers in this style has that sum; try a larger one
usage-other-sums = no square of different numbers in this style has that sum; try { $sums }
usage-few-solutions = found { $count ->
    [0] no
   *[other] only { $count } different
} solutions of this size under these rules; a larger size has more to offer
usage-few-puzzles = found { $count ->
    [0] no
   *[other] only { $count } different
} { $difficulty } puzzles of this size under these rules; try another size, difficulty or set of numbers
usage-few-with-blanks = found { $count ->
    [0] no
   *[other] only { $count } different
} { $difficulty } puzzles with { $blanks } blanks and one answer under these rules; try another number of blanks
usage-too-many-blanks = a puzzle of this size with one answer has 1 to { $most } blanks
usage-denominator = a denominator is at least 2, and is for fractions, negatives, or decimals that end
usage-no-room = there are not enough different numbers of this style up to the largest
usage-no-room-for-sums = no puzzle was found whose lines all keep to the largest sum
usage-sum-above-the-largest = the sum is above the largest sum
usage-extreme-of-a-style = the least or the greatest sum needs a set of numbers, and a style chooses its own
usage-fewer-than-levels = the count is less than the number of difficulties
usage-not-in-the-font = the sheet's font, DejaVu Sans, has no { $text }
usage-no-exercises = a worksheet needs at least one puzzle
usage-too-many-to-a-page = no more than { $most } of these puzzles can be read on one page
usage-key-in-the-sheet = the key needs a file of its own, and not that of the sheet

## The command line

terminal-error = error: { $error }
terminal-note = Note: { $note }.
terminal-hint = Hint: { $advice }.
terminal-impossible = Impossible: { $reason }.
terminal-contradiction = the working ends in a contradiction
terminal-stopped = stopped at the time limit, with no answer either way
terminal-grid = Grid { $number }
terminal-in-file = { $grid } of { $name }
terminal-on-sheet = { $grid }, on sheet { $name }
terminal-from-line = { $grid }, from line { $line }
remedy-one-number = { $remark }, unless { $setting } makes them one number
remedy-may-tell-the-sum = { $remark }; if it tells the sum of every line, give that with { $setting }
remedy-totals-as-cells = { $remark }; { $setting } reads them as cells
terminal-input-unread = standard input was not read, and the grid is empty; to read one from there, use { $flag }
remark-order-from-set = with no grid given, the { $count } numbers make an empty { $order }×{ $order }
remark-from-one = the numbers are taken to be 1 to { $count }, each once
remark-repeats-from-one = the numbers are taken to be 1 to { $count }, each as often as wanted
remark-any-numbers = the numbers 1 to { $count } do not fit these clues, so any numbers are allowed
remark-whole-numbers = the clues are whole numbers, so the repair uses no fractions
remark-several-answers = puzzle { $number } has several answers, and the key gives one
remark-school-numbers = the numbers 1 to { $count } do not suit this figure, so its puzzles have small whole numbers
remark-example-gives-away =
    these rules have so few solutions that the example, perhaps turned or mirrored, is the answer to puzzle { $number },
    and may be to others
terminal-clash-of-expressions = the expressions clash by themselves, whatever the other clues
terminal-clash-with-expressions =
    with the expressions, what is in brackets ({ $values }) already clashes, and no number can be left out
terminal-clash = { $count ->
    [0] no { shape } follows these rules, whatever the clues
    [1] the clue in brackets ({ $values }) is impossible by itself
   *[other] the { $count } clues in brackets ({ $values }) already clash, and none can be left out
}
terminal-clash-so-far = the clues in brackets ({ $values }) clash. Time ran out, so this set may not be minimal
terminal-untold = the picture does not show these rules. { $rules }
terminal-seed = seed { $seed }: in gridmend { $version }, the same flags with `--seed { $seed }` make these again
terminal-wrote-sheet = { $key ->
    [at-the-end] wrote { $count } puzzle{ s } and the answer key to { $path }
    [apart] wrote { $count } puzzle{ s } to { $path }, and the answer key to { $key_path }
   *[none] wrote { $count } puzzle{ s } to { $path }
}
usage-cannot-write = cannot write { $path }: { $cause }
usage-file-exists = it exists already
usage-no-directory = its directory does not exist

remedy-one-cell = for the grid, add { $setting }
remedy-choose = choose with { $one } or { $other }
remedy-mark-the-blanks = draw borders round the grid, or write `_` in its blanks
remedy-force = { $setting } replaces it
remedy-repeats = a larger bound leaves more room, and so do numbers that repeat, as with { $setting }
remedy-figure = name its figure, as with { $setting }
remedy-keep-to-those = { $remark }; { $setting } keeps to those
remedy-allow-others = { $remark }; { $setting } allows others
remedy-totals = if its last column and last row are totals, add { $setting }
remedy-mark-the-row = write `_` in a cell of the empty row that is part of it
remedy-correct-or-order = correct it, or if this line is no part of the grid, add { $setting }
remedy-remove-heading = remove any heading
remedy-skip-heading = pass over a heading with { $setting } and its line number
remedy-cut = { $lacks_columns ->
    [yes] if its last columns are empty, add { $setting }
   *[no] if its last rows are empty, add { $setting }
}
remedy-file = for a file, write { $setting }
remedy-blank = try { $task }, or mark it against its puzzle with { $setting }
remedy-multiply = for products, join the cells with `+` and add { $setting }
remedy-exact-numbers = if that comes from the rounding of decimals, give them exactly, such as 1/3 for 0.33333333
remedy-fewer-numbers = use fewer numbers, or give { $setting }
remedy-product = use { $setting }
remedy-product-or-set = give { $setting }, or use { $task } with a set
remedy-restore = for any numbers use { $task }
remedy-complete = use { $task } with a set

advice-other-numbers = name the numbers to use with { $setting }, or use { $task } if any numbers will do
advice-school-sums = for other numbers, add { $setting }, and take the sum { $sums }
advice-list-again = a number may be used as often as it is listed, so try { $setting }
advice-add-again = a number may be used as often as it is listed, so add { $numbers } to { $setting }
advice-any-numbers =
    it works out if any numbers will do, repeats included: try { $task }, or name others with { $setting }
advice-zero-is-blank = 0 is a value here; if it marks the blanks, add { $setting }
advice-no-diagonals = it works out without the diagonals; if they do not count, add { $setting }
advice-multiply = to check the products of the lines, add { $setting }
advice-repair = { $task } finds the fewest cells to change
advice-working = { $task } solves for the letters, and shows the line that then fails
advice-thousands = the points are read as decimal marks; if they group thousands, add { $setting }
advice-exact-numbers =
    it fails only by rounding, in the last digits of its decimals; give them exactly, such as 1/3 for 0.33333333

## The page's replies

page-failed = That did not work
page-unknown-request = the page asked for something that this version cannot do
page-your-numbers = your numbers
page-your-equations = your equations
page-your-grids = your grids
page-the-sum = the sum
page-total-of = Total of { $line }
page-line-open = { $line }: { $total } so far
page-line-right = { $line }: { $total }, right
page-line-wrong = { $line }: { $total }, wrong
page-rule-normal = 1 to { $count }{ $repeats ->
    [yes] {""}
   *[no] , each once
}
page-rule-own = your own numbers
page-rule-any = any numbers
page-rule-repeats = numbers may repeat
page-rule-sum = each line must make { $sum }
page-rule-products = equal products
page-other-order =
    that is a { $order }×{ $order } grid, and this page takes { $least }×{ $least } to { $most }×{ $most }
page-several-kinds = that square is of several kinds at once, and this page takes one
page-other-figure = that is a figure of a shape or size that this page does not have
page-pasted = Pasted a { $order }×{ $order } grid
page-pasted-figure = Pasted the figure's numbers
page-which-size = Which size is it?
page-pasted-cells = Pasted into the puzzle
page-paste-from = { $place } has the first of the pasted cells, and the other clues stay
page-paste-moved = the cells did not fit from where you pasted, so they were moved. { $place } has the first
page-paste-too-long = the pasted cells are more than a row or a column of the board has
page-new-puzzle = A new { $difficulty } puzzle
page-impossible = This cannot be done
page-impossible-grid = Grid { $number } has no answer
page-no-pdf = the sheet can be printed, but not saved as a PDF: { $error }
page-answers-among-clues = if some of these are your own answers, type only the clues and choose “{ label-try }”
page-any-numbers = Allow any numbers
page-zero-is-blank = Read 0 as a blank
page-no-diagonals = Leave out the diagonals
page-multiply = Multiply instead
page-repair = Apply this repair
page-another = Show another solution
page-least = Find the least sum
page-greatest = Find the greatest sum
page-keep-the-sum = Show steps for this sum
page-as-a-new-puzzle = Take it as a new puzzle
page-no-other = No other solution was found
page-no-repair = no change of the clues was found that would help
page-out-of-time = no answer was found in time
page-solved = Solved
page-every-line = every line { op.makes } { $sum }
page-guessed = { $remark }. You can change that under Rules
page-not-yet = Not yet
page-mistakes = what you have in { $cells } is not right
page-wrong-letter = what you have for { $letter } is not right
page-value-of = the value of { $letter }
page-find-the-letter = work out { $letter } from a cell that has it
page-stale-hints = the clues have changed, and what a hint put in { $cells } no longer fits. Delete it to go on
page-done = Done
page-contradiction = The steps end in a contradiction
page-solved-in = Solved in { $count } step{ s }
page-no-mistake = No mistake so far
page-to-go = it can still be finished, with { $count } blank{ s } to go
page-right = It is right
page-all-right = every blank is filled, and every line works out
page-no-table = This is no scrambled addition table
page-unscrambled = Unscrambled
page-smallest-table = this is the smallest table that it can have been before it was relabelled
page-plain-table = it is the plain table itself
page-more-swaps = and { $count } more

## The page's fixed words. They take no arguments, and have their own capitals and full stops.

label-own-name = English
label-language = Language
label-page-title = gridmend: solve a magic square
label-footer = Everything is worked out and kept on this device. Nothing you type is sent anywhere.
label-licences = Licences
label-jobs = What do you want to do?
label-job-solve = Solve my puzzle
label-job-practise = Practise
label-job-sheet = Make a sheet
label-job-table = Addition table
label-undo = Undo
label-redo = Redo
label-example-square = This is an example. Type or paste in any cell to start your own.
label-example-table = This is an example. Type or paste over it.
label-how = Type the clues, such as 12, −3/4 or 2x+1, or paste a grid into any cell.
label-how-table =
    Paste an addition table whose rows and columns were shuffled and whose sums were renamed. Labels may be numbers,
    letters or words.
label-moving = Move with Tab, Enter or the arrow keys. Esc leaves the grid.
label-board = The puzzle, with the sum of each line
label-loading = Loading…
label-shaded = Shaded numbers were filled in for you.
label-source-clue = a clue
label-source-entry = your answer
label-source-filled = filled in
label-keypad = More keys
label-solve = Solve
label-check = Check
label-nudge = Where to look
label-hint = Hint
label-steps = Show steps
label-answer = Show the answer
label-try = Try it myself
label-clear = Clear
label-again = Start again
label-link = Copy link
label-solver-link = Copy link to the solver
label-pupils-link = Copy link for pupils
label-link-with-answers = Copy link with my answers
# The page as one file saves copies of itself in place of links. The names of those files end in `.html`.
label-copy = Save a copy
label-solver-copy = Save a copy that solves it
label-pupils-copy = Save a copy for pupils
label-copy-without-answers = Save a blank copy
label-copy-with-answers = Save a copy with my answers
label-sheet-copy = Save a copy that makes this sheet
label-puzzle-file = puzzle
label-solver-file = solver
label-answers-file = my-answers
label-table-file = table
label-sheet-file = sheet
label-copy-table = Copy as a table
label-copied = Copied
label-copy-this = Copy this yourself
label-other-size = That grid is not the size of this puzzle
label-no-such-size = This page has no figure of that size
label-clues-stay = Some of the pasted numbers differ from the clues. The clues stay as they are.
label-hints = Your hints
label-no-more = No more solutions were found
label-hinted = Some answers were filled in by hints.
label-answer-on-show = The board shows the answer. This is about what you filled in yourself.
label-hide-answer = Hide the answer
label-unscramble = Unscramble
label-working = Working…
label-cancel = Cancel
label-retry = Try again
label-stopped = Stopped
label-nothing-more = Nothing more is known yet.
label-broken = The solver could not run
label-broken-text =
    Reload the page; your work is kept. The page needs Chrome 123, Firefox 128, Safari 17.4 or a later browser. If this
    happens again in one of those, please report it with the page's link.
label-not-kept = This browser refuses to keep your work, or has no room for it, so a reload would lose it.
label-earlier = This browser has earlier work on this puzzle.
label-continue = Open it
label-forget = Forget it
label-recent = Recent puzzles
label-forget-all = Forget them all
label-answers = filled in
label-full = The list of recent puzzles is full, so an old one makes way for each new one.
label-bad-link = There is something wrong with this link
label-link-damaged = It is damaged or cut short. Ask for it again.
label-link-newer = It is from a newer version of this page.
label-link-partial = It holds no whole table, so it may be damaged or cut short.
label-dismiss = Dismiss
label-shape = Shape
label-size = Size
label-shape-square = Square
label-shape-totals = Table with totals
label-shape-triangle = Triangle
label-shape-pyramid = Pyramid
label-shape-arithmagon = Arithmagon
label-shape-star = Star
label-shape-wheel = Wheel
label-shape-frame = Frame
label-shape-hexagon = Hexagon
label-shape-rectangle = Rectangle
label-shape-cube = Cube
label-per-side = a side
label-points = points
label-lines = lines
label-rows = rows
label-corners = corners
label-rules = Rules
label-rules-in-force = Rules of this puzzle
label-remove = Remove
label-short-sum = Sum
label-short-product = Product
label-numbers = Numbers
label-numbers-auto = Whatever suits the clues
label-numbers-normal = From 1 up, each once
label-numbers-own = My own list
label-numbers-any = Any numbers
label-numbers-integers = Whole numbers
label-numbers-negatives = Negative numbers
label-numbers-decimals = Decimals
label-numbers-fractions = Fractions
label-numbers-algebra = Find x
label-numbers-products = Products
label-list = My numbers, such as 2, 3, 5, 7 or -7..8
label-repeats = Numbers may repeat
label-sum = Sum or product, if you know it
label-multiply = Lines share a product, not a sum
label-also = More equations, such as r1c1 + r1c2 = 10
label-kind = Lines that must agree
label-kind-magic = Magic: rows, columns, diagonals
label-kind-semi-magic = Semi-magic: rows and columns only
label-kind-pandiagonal = Pandiagonal: broken diagonals too
label-kind-associative = Associative: opposite pairs too
label-kind-bimagic = Bimagic: squared numbers too
label-kind-most-perfect = Most-perfect: 2×2 blocks too
label-kind-franklin = Franklin: halves and bent diagonals
label-kind-bordered = Bordered: inner squares too
label-recipe = Which puzzles
label-difficulty = Difficulty
label-level-easy = Easy
label-level-medium = Medium
label-level-hard = Hard
label-level-expert = Expert
label-no-level = Tick at least one difficulty.
label-more = More choices
label-show-sum = Tell the sum
label-fixed-sum = Always this sum
label-blanks = Number of blanks
label-denominator = Denominator
label-largest = Largest number
label-largest-sum = Largest sum
label-which-sum = Which sum
label-sum-any = Any
label-sum-least = The least possible
label-sum-greatest = The greatest possible
label-new = New puzzle
label-source = Puzzles
label-source-new = New ones
label-source-typed = The one that I typed under “{ label-job-solve }”
label-source-pasted = My own grids
label-grids = My grids, with _ for a blank and an empty line between them
label-count = Puzzles of each difficulty
label-layout = On the sheet
label-title = Title
label-instructions = My own instructions
label-per-page = Puzzles to a page
label-paper = Paper
label-paper-letter = US Letter
label-key = Answer key
label-key-end = After the puzzles
label-key-apart = Apart
label-key-none = Left out
label-worked-example = A worked example
label-bank = The missing numbers
label-worked-key = Working in the key
label-hide-level = Hide the difficulty
label-mixed = Mixed numbers
label-decimal-comma = Decimal comma
label-print = Print the sheet
label-print-key = Print the key
label-download = Save as PDF
label-download-key = Save the key as PDF
label-sheet-link = Copy a link to this sheet
label-other-puzzles = Other puzzles
label-seed = Seed
label-preview = The sheet as it will be printed
