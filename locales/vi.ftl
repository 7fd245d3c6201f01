### Every sentence of gridmend in Vietnamese. It is model-written, and has not been read by a native speaker.
###
### `en.ftl` says how a catalogue is written.

sign-decimal = ,
sign-divide = :

## Words that the messages below share

op =
    .noun = { $op ->
        [product] tích
       *[sum] tổng
    }
    .cancels = { $op ->
        [product] nhân vào cũng bị chia đi
       *[sum] cộng vào cũng bị trừ đi
    }
shape = { $shape ->
    [figure] hình
   *[square] bảng
}
sort = { $sort ->
    [row] hàng
    [column] cột
    [side] cạnh
    [slope] đường xiên
    [pillar] trụ
    [space] đường chéo không gian
   *[line] đường
}
edge = { $edge ->
    [top] trên
    [left] trái
    [right] phải
   *[bottom] dưới
}
unused = { $repeats ->
    [yes] được dùng
   *[no] chưa dùng
}
extreme = { $end ->
    [least] nhỏ nhất
   *[greatest] lớn nhất
}

## Lists

list-and = { $most } và { $last }
list-or = { $most } hoặc { $last }
list-more = { $count } mục nữa

## Cells and lines

name-cell = ô ở hàng { $row }, cột { $column }
name-cell-named = ô { $name }
name-cell-labelled = ô { $label }
name-cell-in-layer = ô ở tầng { $layer }, hàng { $row }, cột { $column }
name-circle = ô tròn số { $column } của hàng { $row }
name-cell-in-row = ô số { $column } của hàng { $row }
name-centre = ô chính giữa
name-corners = các ô ở góc
name-layer = tầng { $layer }
name-row = hàng { $row }
name-column = cột { $column }
name-rows = các hàng { $numbers }
name-columns = các cột { $numbers }
name-all-rows = tất cả các hàng
name-all-columns = tất cả các cột
name-all-lines = cả { $count } { sort }
name-lines = { $count } { sort }
name-every-line = mỗi { sort }
name-main-diagonal = đường chéo từ góc trên bên trái
name-anti-diagonal = đường chéo từ góc trên bên phải
name-diagonal-from = đường chéo từ góc trên bên { edge }
name-both-diagonals = hai đường chéo
name-broken-diagonal = đường chéo đi xuống bên { edge } từ cột { $column }
name-pair = cặp gồm { $cell } và ô đối diện với nó
name-centre-twice = ô chính giữa tính hai lần
name-block = khối 2×2 bắt đầu từ { $cell }
name-halfway-pair = cặp gồm { $cell } và ô cách nó nửa đường chéo
name-half = nửa { edge } của { $line }
name-bent-diagonal = đường chéo gấp về phía { edge } từ { $line }
name-inner-line = { $line } của bảng { $order }×{ $order } bên trong
name-side = cạnh { edge }
name-chord = đường nối { $from } với { $to }
name-point = điểm { $number }
name-compass = { $eighths ->
    [0] điểm trên cùng
    [1] điểm trên bên phải
    [2] điểm bên phải
    [3] điểm dưới bên phải
    [4] điểm dưới cùng
    [5] điểm dưới bên trái
    [6] điểm bên trái
   *[7] điểm trên bên trái
}
name-slope = đường xiên số { $number } đi xuống bên { edge }
name-line-in-layer = { $line } của tầng { $layer }
name-pillar = trụ đi qua { $cell }
name-space-diagonal = đường chéo không gian từ góc { $is_top ->
    [yes] trên
   *[no] dưới
} bên { edge } của tầng 1
name-making = đường có kết quả ở ô số { $column } của hàng { $row }
name-equation = phương trình { $text }
name-line-of-terms = đường { $terms }
name-expression = biểu thức ({ $terms })
name-expression-in-cell = biểu thức { $expression } ở hàng { $row }, cột { $column }
name-all-cells = tất cả các ô
name-counted = { $lines } (tính { $times })
name-with = { $lines }, cùng với { $more }
name-less = { $op ->
    [product] { $lines }, chia cho { $taken }
   *[sum] { $lines }, trừ đi { $taken }
}
name-only-less = { $op ->
    [product] 1 chia cho { $taken }
   *[sum] 0 trừ đi { $taken }
}
name-times = { $count ->
    [1] một lần
    [2] hai lần
   *[other] { $times } lần
}
name-kind = { $kind ->
    [normal] ô vuông kì diệu chuẩn
    [semi-magic] ô vuông kì diệu không tính đường chéo
    [pandiagonal] ô vuông kì diệu toàn đường chéo
    [associative] ô vuông kì diệu có các cặp đối diện
    [bimagic] ô vuông kì diệu kép
    [most-perfect] ô vuông kì diệu hoàn hảo
    [franklin] ô vuông kì diệu Franklin
    [bordered] ô vuông kì diệu đồng tâm
   *[magic] ô vuông kì diệu
}
name-difficulty = { $difficulty ->
    [medium] trung bình
    [hard] khó
    [expert] rất khó
   *[easy] dễ
}

## Why a number cannot go in a cell

flaw-not-in-range = số { $value } không thuộc dãy { $range }
flaw-not-in-steps = số { $value } không thuộc dãy { $range } cách đều { $step }
flaw-not-listed = số { $value } không có trong các số được dùng
flaw-not-whole = { $value } không phải là số nguyên
flaw-taken = số { $value } đã nằm trong { $cell }
flaw-used-up = số { $value } đã dùng hết
flaw-shared = không thể điền số { $value } vào cả { $count } ô đó

## Reasons

reason-whatever = với mọi giá trị của { $letters }, { $reason }
reason-outside = số cho sẵn trong { $cell } không hợp lệ: { $flaw }
reason-repeated = số { $value } chỉ được dùng { $times }, nhưng lại nằm trong { $cells }
reason-all-numbers = { $count ->
    [1] các số có { op.noun } bằng { $total }
   *[other] các số có { op.noun } bằng { $total } và mỗi số nằm trên { $count } đường
}
reason-set-against-sum = { $numbers }, chia đều cho { $lines } thì mỗi đường phải bằng { $forced }, chứ không phải { $sum }
reason-set-has-no-sum =
    { $numbers }, chia đều cho { $lines } thì mỗi đường phải bằng { $forced }, mà không có { $count } số nào có tổng như vậy
reason-full-line = { $line } có { op.noun } bằng { $have }, chứ không phải { $total }
reason-line-needs = { $line } còn thiếu { $needed } mới đủ { $total }, nhưng { $supply }
reason-line-has = { $line } cần có tổng bằng { $total } và đã có { $have }, nhưng { $supply }
reason-largest-left = { $count ->
    [1] số lớn nhất còn lại là { $reach }
   *[other] { $count } số lớn nhất còn lại có tổng bằng { $reach }
}
reason-smallest-left = { $count ->
    [1] số nhỏ nhất còn lại là { $reach }
   *[other] { $count } số nhỏ nhất còn lại có tổng bằng { $reach }
}
reason-best-left = { $is_short ->
    [yes] các số lớn nhất còn lại chỉ cho nhiều nhất là { $reach }
   *[no] các số nhỏ nhất còn lại đã cho ít nhất là { $reach }
}
reason-lines-need = { $lines } còn thiếu { $needed }, nhưng { $supply }
reason-blanks-need = xét { $lines }: các ô trống phải cho { $needed }, nhưng { $supply }
reason-even-at-best = { $is_short ->
    [yes] dù cộng các số lớn nhất và trừ các số nhỏ nhất còn lại thì cũng chỉ được nhiều nhất là { $reach }
   *[no] dù cộng các số nhỏ nhất và trừ các số lớn nhất còn lại thì cũng được ít nhất là { $reach }
}
reason-blanks-counted = { $count } ô trống được tính { $times }
reason-blanks-taken = { $count } ô trống bị trừ { $times }
reason-one-blank = ô trống duy nhất của { $line } cần là { $needed } thì mới được { $total }, nhưng không còn số đó
reason-no-fit = { $op ->
    [product] các ô trống của { $line } cần có tích bằng { $needed } thì mới được { $total }, nhưng không có { $count } số còn lại nào như vậy
   *[sum] { $line } còn thiếu { $needed } mới đủ { $total }, nhưng không có { $count } số còn lại nào có tổng như vậy
}
reason-squares =
    ô vuông kì diệu kép phải vẫn là ô vuông kì diệu khi bình phương mọi số, và khi đó mỗi đường có tổng bằng { $total }. { $count ->
        [0] Tổng các bình phương của { $line } lại bằng { $have }
       *[other] Tổng các bình phương của { $line } còn thiếu { $needed }, nhưng không thể chọn các số còn lại cho { $count } ô trống để được như vậy
    }
reason-cancels = { $has_letters ->
    [yes] mọi ô trống và mọi chữ đều tự mất đi
   *[no] mọi ô trống đều tự mất đi
}
reason-unbalanced = { $lines } cần bằng { $total }, nhưng { $cancels } và các số cho sẵn lại cho { $have }
reason-unbalanced-sums =
    { $lines } cần bằng { $total } vì mọi đường có cùng { op.noun }, nhưng { $cancels } và các số cho sẵn lại cho { $have }
reason-line-gives = { $line } có { op.noun } bằng { $value }
reason-lines-give = xét { $lines }: { $cancels }, các số cho sẵn cho { $have }, và số này phải bằng { $total }
reason-two-lines = { $first }, nhưng { $second }
reason-two-sums =
    các số cho sẵn buộc { op.noun } S = { $one } ({ $first }), nhưng cũng buộc { op.noun } S = { $other } ({ $second })
reason-sum-differs = các số cho sẵn buộc { op.noun } S bằng { $value }, chứ không phải { $sum }: { $evidence }
reason-sum-not-whole = các số cho sẵn buộc { op.noun } S bằng { $value }, không phải là số nguyên: { $evidence }
reason-line-forces = { $lines } buộc { $cell } phải là { $value }
reason-lines-force = xét { $lines }: mọi ô trống đều tự mất đi, chỉ còn { $cell }, nên ô đó phải là { $value }
reason-lines-force-several =
    xét { $lines }: mọi ô trống đều tự mất đi, chỉ còn { $cell }; ô đó tính { $times } thì được { $total }, nên phải là
    { $value }
reason-forced = { $forcings }; nhưng { $flaw }
reason-equal = xét { $lines }: sau khi rút gọn thì { $cells } bằng nhau, nhưng không được dùng một số hai lần
reason-unequal-totals = tổng của các hàng cộng lại là { $rows }, nhưng của các cột lại là { $columns }
reason-remainder = các ô trống của { $lines } cần cho { $needed }, nhưng dù điền số nào thì kết quả cũng là { $class }
reason-remainder-with-sum =
    các ô trống của { $lines } cần cho { $needed } cộng với { $sums } lần tổng, nhưng dù điền số nào thì kết quả cũng là
    { $class }
reason-class-whole = số nguyên
reason-class-even = số chẵn
reason-class-odd = số lẻ
reason-class-multiple = bội của { $modulus }
reason-class-above-multiple = số chia cho { $modulus } dư { $remainder }
reason-remainders = { $is_parity ->
    [yes] tính chẵn lẻ không khớp: { $why }
   *[no] số dư không khớp: { $why }
}
reason-all-alike = { $count ->
    [0] mỗi số còn lại đều là { $class }, nên không thể điền đủ các đường
   *[other] mỗi số còn lại đều là { $class }, nên không thể điền đủ { $lines }
}
reason-too-few-others =
    mỗi số còn lại đều là { $class }, trừ { $others }; { $lines } đều cần một trong các số này, tức là cần { $count } số
    mà chỉ có { $few }
reason-others-misplaced = mỗi số còn lại đều là { $class }, trừ { $others }; { $count ->
    [0] không đường nào cần các số này, và đặt chúng ở đâu thì cũng có đường bị sai
   *[other] chỉ { $lines } cần các số này, và đặt chúng ở đâu thì cũng có đường bị sai
}
reason-search = { $count ->
    [1] sau khi loại dần các số không thể điền vào từng ô trống thì không còn cách nào điền hết
   *[other] đã thử mọi cách điền các ô trống mà không cách nào đúng ({ $count } trường hợp)
}
reason-zero-clue = { $cell } là 0, nhưng bài toán về tích không có số 0: mọi đường đi qua nó sẽ luôn có tích bằng 0
reason-zero-in-set = phải dùng số 0, nhưng bài toán về tích không có số 0: mọi đường đi qua nó sẽ luôn có tích bằng 0
reason-set-signs = dấu không khớp: { $numbers }, nhưng nhân { $lines } có cùng tích với nhau thì được một số dương
reason-root-name = { $degree ->
    [2] căn bậc hai
    [3] căn bậc ba
   *[other] căn bậc { $degree }
}
reason-set-root = { $numbers }, và không thể chia đều cho { $lines }: { $root } của nó không phải là số hữu tỉ
reason-root-of-cell =
    xét { $lines }: mọi ô trống đều tự mất đi, chỉ còn { $cell }; ô đó tính { $times } thì phải được { $needed }, nhưng
    { $root } của { $needed } không phải là số hữu tỉ
reason-root =
    xét { $lines }: số mũ của mỗi ẩn đều là bội của { $degree }, và chúng phải cho { $needed }; nhưng { $root } của
    { $needed } không phải là số hữu tỉ
reason-signs =
    dấu không khớp: khi nhân { $lines } với nhau, mỗi ô trống được tính một số chẵn lần, nên theo các số cho sẵn thì kết
    quả { $is_negative ->
        [yes] âm; nhưng theo tích của các đường đó thì kết quả dương
       *[no] dương; nhưng theo tích của các đường đó thì kết quả âm
    }

## Addition tables

table-mend = { $cell } chứa { $found }; nếu thay bằng { $expected } thì đây là một bảng cộng bị xáo trộn
table-mend-new = { $cell } chứa { $found }; nếu thay bằng một nhãn riêng thì đây là một bảng cộng bị xáo trộn
table-cell = { $cell } chứa { $found }, nhưng theo phần còn lại của bảng thì phải là { $expected }
table-repeat = { $label } nằm trong { $cells }, nhưng trên một hàng hay một cột không có tổng nào lặp lại
table-labels = bảng có { $found } nhãn, nhưng bảng cộng cấp { $order } có { $sums } tổng
table-frequency = có { $labels } nhãn xuất hiện đúng { $count } lần, nhưng số tổng như vậy phải là { $sums }
table-mismatch =
    theo hàng và cột của một nhãn chỉ xuất hiện một lần thì { $cells } phải chứa cùng một tổng, nhưng chúng chứa { $one }
    và { $other }
table-ranks =
    { $line } có một nhãn chỉ xuất hiện một lần, nên số lần xuất hiện của các nhãn trên đó phải là các số từ 1 đến
    { $order }, nhưng lại không phải vậy
table-one-cell = bảng chỉ có một ô thì chứa tổng 2, nên { $label } là 2
table-counts =
    mỗi nhãn xuất hiện đúng bằng số lần của tổng mà nó thay thế; trong bảng { $order }×{ $order }, 2 và { $largest } xuất
    hiện một lần, và mỗi tổng gần { $middle } hơn xuất hiện thêm một lần
table-count-found = các nhãn xuất hiện { $count } lần: { $labels }
table-count-pair = { $labels } đều xuất hiện { $count } lần, nên chúng là { $low } và { $high } theo một thứ tự nào đó
table-count-middle = { $labels } xuất hiện { $count } lần, nên nó là { $middle }
table-count-more = ở đây không liệt kê các nhãn xuất hiện nhiều lần hơn
table-suppose = giả sử nhãn { $label } trong { $cell } là 2; khi đó hàng của nó vốn là hàng 1, và cột của nó vốn là cột 1
table-read-row =
    hàng 1 chứa c + 1 ở cột c, và tổng đó xuất hiện c lần; vậy số lần xuất hiện của các nhãn trên hàng { $row } cho thấy
    các cột vốn là { $columns }
table-read-column =
    tương tự, cột { $column } cho thấy các hàng vốn là { $rows }; mỗi ô bằng tổng hai số thứ tự của nó
table-mirror =
    nếu { $label } là 2 thì mỗi tổng s trở thành { $mirror } − s; bảng đó có { $other } trong { $cell }, còn bảng này có
    { $sum }, nên bảng này nhỏ hơn
table-plain = bắt đầu từ bảng cộng ban đầu, trong đó ô ở hàng r, cột c chứa r + c
table-swap-rows = đổi chỗ hàng { $first } và hàng { $second }
table-swap-columns = đổi chỗ cột { $first } và cột { $second }
table-swap-labels = đổi { $old } và { $new } cho nhau ở mọi ô
table-relabel = thay mọi { $old } bằng { $new }

## How the sum is known

sum-of-every-line = { $is_magic ->
    [yes] mỗi hàng, cột và đường chéo phải có { op.noun } bằng { $sum }
   *[no] mỗi { sort } phải có { op.noun } bằng { $sum }
}
sum-is = { op.noun } S bằng { $sum }
sum-of-only-line = đường duy nhất phải có { op.noun } bằng { $sum }
sum-by-set = { op.noun } của tất cả các số là { $total }, chia đều cho { $lines }, nên { $sum_is }
sum-by-set-counted =
    { op.noun } của tất cả các số là { $total }, và mỗi số nằm trên { $each } đường. Ta chia đều { $shared } cho
    { $lines }, nên { $sum_is }
sum-by-all-numbers = mọi số đều được dùng, nên { $sum_is }
sum-by-full-line = { $line } đã đủ số, nên { $sum_is }
sum-by-centre = { $rule }, nên { $sum_is }
sum-by-lines =
    gọi { op.noun } là S và xét { $lines }: kết quả phải bằng { $total }. Mọi ô trống đều tự mất đi, còn { $known }.
    Vậy { $equation }, nên { $sum_is }
sum-covering = xét { $lines }: mỗi ô trống có mặt đúng một lần
sum-covering-again = trong đó { $numbers } được tính thêm lần nữa
sum-covering-without = trong đó không có { $numbers }
sum-covering-makes = vậy cộng lại thì được { $adding }, nên { $sum_is }
sum-extreme-by-trying = thử mọi trường hợp thì thấy { op.noun } { extreme } là { $sum }

## Adding up all the lines, to see which cells count more than once

overlap-lines-make = cộng cả { $lines } lại thì được { $adding }
overlap-counts = { $lines } chứa tất cả các số, có tổng là { $all }, nhưng riêng { $cells } được tính { $times }
overlap-leaves-out = tất cả các số có tổng là { $all }, nhưng { $lines } không chứa { $cells }
overlap-makes = { $count ->
    [1] vậy { $cells }
   *[other] vậy tổng của { $cells }
} là { $difference }
overlap-makes-several = phần dôi ra là { $difference }, do tính thêm { $cells } { $times }, mà { $share }
overlap-falls-short = { $is_left_out ->
    [yes] thế mà { $of_the_lines } lại lớn hơn { $all }
   *[no] thế mà { $of_the_lines } lại nhỏ hơn { $all }
}
overlap-have = { $count ->
    [1] { $cells } là { $have }
   *[other] tổng của { $cells } là { $have }
}
overlap-sum = vậy cộng cả { $lines } lại thì được { $adding }, nên { $sum_is }
overlap-at-best = { $count ->
    [1] { $cells }
   *[other] tổng của { $cells }
} { extreme } là { $best }
overlap-extreme = khi đó cộng cả { $lines } lại thì được { $adding }, nên ta thử với tổng { extreme } là { $share }
overlap-blanks = { $count ->
    [1] vậy { $blanks } là
   *[other] vậy tổng của { $blanks } là
} { $needed }
overlap-need = tổng của { $cells } là { $total }
overlap-again = tổng của { $cells } là { $total }, nên { $count ->
    [1] { $blanks }
   *[other] tổng của { $blanks }
} là { $needed }
overlap-wrong = nhưng { $count ->
    [1] { $cells }
   *[other] tổng của { $cells }
} là { $have }, chứ không phải { $total }

## Steps

step-all-numbers = { op.noun } của tất cả các số là { $total }
step-labels = các ô được gọi tên như sau
step-known = { $is_weighted ->
    [yes] các ô đã biết, tính theo từng đường với số lần tương ứng, cho { $calculation }
   *[no] các ô đã biết, tính theo từng đường, cho { $calculation }
}
step-known-in = { $have } ở { $line }
step-known-in-each = các ô đã biết cho { $each }. { $is_weighted ->
    [yes] Tính mỗi đường đủ số lần thì được { $calculation }
   *[no] Gộp lại thì được { $calculation }
}
step-last-blank = { $line } đã có { $known }, nên ô còn trống là { $rest }
step-last-blank-of-total = { $line } cần có { op.noun } bằng { $total } và đã có { $known }, nên ô còn trống là { $rest }
step-add-up = { $op ->
    [product] nhân
   *[sum] cộng
} các số đã có ở { $line }: { $part }
step-then-the-blank = vậy ô còn trống là { $rest }
step-making = { op.noun } của { $parts } bằng { $cell }
step-by-making = { $making }, nên { $cell } là { $value }
step-only-cell = { $line } chỉ có một ô, nên ô đó là { $total }
step-opposite =
    hai ô đối diện nhau qua giữa bảng phải có { op.noun } bằng { $total }, mà { $cell } đối diện với số { $known }, nên ô đó là { $rest }
step-wrong-line = { $line } có { op.noun } là { $have }, trong khi phải bằng { $total }
step-wrong-making = { op.noun } của { $parts } là { $have }, nhưng { $cell } lại là { $total }
step-too-much = { $group } đã có { $have }, nhiều hơn { $total }
step-wrong-pair =
    hai ô đối diện nhau qua giữa bảng phải có { op.noun } bằng { $total }, nhưng { $cell } và ô đối diện với nó lại cho { $have }
step-centre-rule = { $order ->
    [3] { $op ->
        [product] trong ô vuông kì diệu 3×3, tích luôn bằng lập phương của ô chính giữa
       *[sum] trong ô vuông kì diệu 3×3, ô chính giữa luôn bằng một phần ba tổng
    }
   *[other] { $op ->
        [product] ô chính giữa đối diện với chính nó, do đó tích của mỗi đường bằng lũy thừa bậc { $order } của ô này
       *[sum] ô chính giữa đối diện với chính nó, do đó bằng trung bình cộng của mỗi đường
    }
}
step-centre = { $rule }, nên ô chính giữa là { $share }
step-wrong-centre = { $rule }, mà { $share }. Vậy ô chính giữa phải là { $right }, nhưng ở đây lại là { $centre }
step-centre-against-product = { $rule }. Khi đó tích phải là { $have }, nhưng ở đây lại là { $total }
step-no-multiple = tổng luôn gấp { $order } lần ô chính giữa, mà { $total } không chia hết cho { $order }
step-no-root = { $rule }, nhưng { $root } của { $total } không phải là số hữu tỉ
step-halfway-rule = { $op ->
    [product] trong ô vuông kì diệu này, tích của hai ô đối diện nhau qua giữa bảng bằng bình phương của ô chính giữa
   *[sum] trong ô vuông kì diệu này, ô chính giữa bằng trung bình cộng của hai ô đối diện nhau qua giữa bảng
}
step-halfway = { $rule }. Có hai ô như vậy cho { $both }, nên ô chính giữa là { $share }
step-halfway-fails = { $is_negative ->
    [yes] dấu không khớp: { $rule }. Có hai ô như vậy cho { $both }, nhưng không số nào có bình phương âm
   *[no] { $rule }. Có hai ô như vậy cho { $both }, mà căn bậc hai của số này không phải là số hữu tỉ
}
step-either-sign = { $argument }, hoặc { $other }. Số nào cũng được, ta chọn { $value }
step-one-sign = { $argument }, hoặc { $other }. Chỉ với { $value } thì dấu của mọi đường mới khớp
step-need = { op.noun } của { $count } ô trống ở { $line } cần bằng { $needed }
step-then-need = vậy { op.noun } của { $count } ô trống ở đó là { $needed }
step-no-fit = { $need }, nhưng các số { unused } không cho được kết quả đó
step-one-way = { $need }. Trong các số { unused }, chỉ có { $numbers } là hợp
step-ways = { $need }. Với các số { unused }, đó là { $ways }
step-divisors = { $need }, nên mỗi ô là một ước của số đó
step-between = { $need }, nên mỗi ô { $ends }
step-at-least = ít nhất là { $end } ({ $count } số lớn nhất { unused } có tổng bằng { $others })
step-at-most = nhiều nhất là { $end } ({ $count } số nhỏ nhất { unused } có tổng bằng { $others })
step-only-number = vậy số { unused } duy nhất có thể điền vào { $cell } là { $value }
step-last-number = chỉ còn số { $value }, nên điền nó vào { $cell }
step-no-number = vậy không có số { unused } nào điền được vào { $cell }
step-must-go = số { $value } phải nằm ở một ô nào đó
step-barred =
    nó không ở { $group }: các ô trống ở đó có { op.noun } là { $needed }, nên { $count ->
        [1] ô kia sẽ là { $rest }, mà không còn số đó
       *[other] { $count } ô kia sẽ có { op.noun } là { $rest }, mà các số chưa dùng không cho được như vậy
    }
step-barred-as-too-large = nó quá lớn với { $group }, vì các ô trống ở đó chỉ có { op.noun } là { $needed }
step-only-place = vậy nó chỉ có thể nằm trong { $cell }
step-no-place = vậy không còn chỗ nào cho nó
step-balance = { $share_a_blank ->
    [yes] { $first } và { $second } có cùng { op.noun } và chung một ô trống, nên các ô còn lại cho cùng kết quả
   *[no] { $first } và { $second } có cùng { op.noun }, nên ta có
}
step-they-make = ở { $line }, ta có { $have }
step-other-has = { $line } mới có { $have }, nên { $cell } là { $rest }
step-combination =
    xét { $lines }: kết quả phải là { $total }. Trừ { $cell }, ô trống nào { op.cancels }, còn { $known }. Vậy ô
    đó là { $rest }
step-combination-several =
    xét { $lines }: kết quả phải là { $total }. Trừ { $cell }, ô trống nào { op.cancels }, còn { $known }. Vậy ô
    đó tính { $times } thì được { $rest }, nên nó là { $share }
step-by-cells = xét { $lines }. Các ô trống khác đều tự mất đi, còn lại { $left_over }. Vậy { $cell } là { $rest }
step-by-cells-several =
    xét { $lines }. Các ô trống khác đều tự mất đi, còn lại { $left_over }. Vậy { $multiple } là { $rest }, nên { $cell }
    là { $share }
step-options = vậy { $cell } chỉ có thể là { $options }
step-suppose = giả sử ô đó là { $value }
step-so-it-is = vậy { $cell } là { $value }
step-nothing-goes = vậy không điền được số nào vào { $cell }
step-search = không còn cách suy luận ngắn nào, nhưng thử mọi trường hợp thì thấy { $cell } chỉ có thể là { $value }
step-free-choice = các số cho sẵn không cho biết gì thêm, nên ta được chọn: điền { $value } vào { $cell }
step-choice = ở đây ta được chọn: một đáp án có { $value } trong { $cell }, một đáp án khác có { $other }. Ta chọn { $value }
step-mirror = số { $value } nằm ở { $places }. Có thể xoay hoặc lật { shape }, nên ta đặt nó vào { $cell }{ $is_at_the_top ->
    [yes] {" "}ở trên cùng
   *[no] {""}
}
step-mirror-images =
    thử thì thấy điền được { $value } vào { $cell }. Các đáp án khác chỉ là đáp án này xoay hoặc lật đi, nên ta chọn như vậy
step-guess = chưa thấy cách suy luận nào, nên ta thử chọn: điền { $value } vào { $cell } thì sẽ ra một đáp án
step-but = nhưng { $flaw }
step-call-the-sum = gọi tổng là { $letter }
step-call-a-cell = gọi số trong { $cell } là { $letter }
step-by-equations = kết hợp các phương trình, ta được { $cell } là { $value }
step-line-must-make = { $line } cần có { op.noun } bằng { $total }
step-lines-must-make = xét { $lines }: mọi ô trống đều tự mất đi, còn { $known }. Số đó phải bằng { $total }
step-cell-is-also = { $cell } cũng bằng { $value }
step-take-equations = kết hợp các phương trình
step-equation = { $ground }: { $stages }
step-so = { $before }, nên { $after }
step-never = điều này vô lí
step-substitute = khi đó { $values }
step-the-sum-is = tổng bằng { $value }

## A gentle hint, which only says where to look

nudge-sum-by-set = trước hết, hãy tìm { op.noun } của mỗi hàng từ tất cả các số
nudge-sum-by-line = trước hết, hãy tìm { op.noun } từ { $line }
nudge-sum-by-centre = trước hết, hãy nghĩ xem ô chính giữa cho biết gì về { op.noun }
nudge-sum-by-lines = hãy gọi { op.noun } là S, rồi dùng { $lines } để tìm S
nudge-sum-by-overlap = trước hết, hãy tìm tổng: cộng tất cả các đường lại, và xem ô nào được tính nhiều lần
nudge-sum-by-trying = trước hết, hãy thử xem có thể được những { op.noun } nào
nudge-last-blank = hãy xem { $line }: ở đó chỉ còn một ô trống
nudge-line = hãy xem lại { $line }
nudge-overlap = hãy cộng tất cả các đường lại, và xem ô nào không được tính đúng một lần
nudge-centre = hãy nghĩ xem ô chính giữa liên hệ thế nào với { op.noun }
nudge-halfway = hãy xem hai ô đối diện nhau qua giữa bảng và ô chính giữa
nudge-only-number = hãy dựa vào { $lines } để xem số { unused } nào điền được vào { $cell }
nudge-last-number = hãy xem còn số nào để điền vào { $cell }
nudge-only-place = hãy xem số { $value } có thể nằm ở đâu
nudge-compare = hãy so sánh { $lines }
nudge-combine = hãy đặt một chữ cho { $cell }, rồi lần theo { $lines }
nudge-cases = chỉ vài số điền được vào { $cell }: hãy thử từng số
nudge-equation = hãy lập phương trình từ { $lines }
nudge-choice = em được tự chọn: hãy bắt đầu từ { $cell }
nudge-mirror = có thể xoay hoặc lật { shape }, nên em được tự chọn: hãy bắt đầu từ { $cell }
nudge-search = hãy thử các số cho { $cell }
nudge-clues = hãy xem lại các số cho sẵn và đề bài

## About an answer

answer-nothing-to-fill = không còn ô trống nào, và mọi đường đều đúng
answer-zero-is-blank = số 0 được coi là ô trống, vì nó không có trong các số được dùng
answer-only-solution = { $is_extreme ->
    [yes] đây là đáp án duy nhất có { op.noun } đó
   *[no] đây là đáp án duy nhất
}
answer-not-only-solution = { $is_extreme ->
    [yes] đây không phải là đáp án duy nhất có { op.noun } đó
   *[no] đây không phải là đáp án duy nhất
}
answer-maybe-only-solution = { $is_extreme ->
    [yes] đã dừng vì hết giờ: có thể còn đáp án khác có { op.noun } đó
   *[no] đã dừng vì hết giờ: có thể còn đáp án khác
}
answer-sum = { op.noun } bằng { $sum }
answer-sum-here = ở đây { op.noun } bằng { $sum }
answer-sum-free = { op.noun } có thể chọn tùy ý; ở đây là { $sum }
answer-extreme = { $end ->
    [least] { op.noun } bằng { $sum }, và đã chứng minh được là nhỏ nhất, kể cả khi dùng thêm các số lớn hơn những số đã cho
   *[greatest] { op.noun } bằng { $sum }, và không thể khác được
}
answer-extreme-of-the-set = { op.noun } bằng { $sum }, và đã chứng minh được là { extreme } trong phạm vi các số đã cho{ $end ->
    [least] {"."} Chưa loại trừ trường hợp dùng các số lớn hơn
   *[greatest] {""}
}
answer-extreme-so-far = đã dừng vì hết giờ: { op.noun } bằng { $sum }, và có thể còn { $end ->
    [least] nhỏ
   *[greatest] lớn
} hơn được
answer-ruled-out = mọi { op.noun } { $end ->
    [least] nhỏ
   *[greatest] lớn
} hơn { $sum } đều đã bị loại trừ
answer-values = ở đây { $values }
answer-open-total = { op.noun } của { $line } bằng { $total }
answer-any-value = kết quả đúng với mọi giá trị của { $letters }
answer-only = đây là đáp án duy nhất
answer-signs = có { $answers } đáp án, chỉ khác nhau về dấu; đây là một trong số đó
answer-counted = { $is_exact ->
    [yes] có { $answers } đáp án; đây là một trong số đó
   *[no] có ít nhất { $answers } đáp án; đây là một trong số đó
}
answer-many = có nhiều đáp án, với { $count } số được chọn tùy ý; đây là một trong số đó
answer-none-forced = không ô trống nào có giá trị bắt buộc
answer-forced = các ô giống nhau trong mọi đáp án: { $cells }
answer-idle-total =
    { $name } không phải là một ô, và không phương trình nào khác có nó, nên phương trình của nó không ràng buộc gì
answer-idle-cells = không phương trình nào có { $cells }
answer-on-line = { $follows_arrows ->
    [yes] và cả { $line }
   *[no] trên { $line }
}
repair-none = không cần đổi số cho sẵn nào
repair-fewest = Đổi { $count } ô là sửa được, và đã chứng minh được là không thể ít hơn:
repair-so-far = Đổi { $count } ô là sửa được; chưa kịp chứng minh là không thể ít hơn:
picture-square = Bảng số { $order } hàng { $order } cột
picture-figure = Hình gồm { $count } số
picture-several = { $count } hình số

## Checking a full square

check-holds = { shape } này là { $kinds }, có { op.noun } bằng { $sum }
check-against-rules = { shape } này là { $kinds }, nhưng không đúng với yêu cầu đã cho
check-fails = { shape } này không phải là { $kinds }
check-totals-hold = mọi đường đều đúng
check-totals-against-rules = mọi đường đều đúng, nhưng các số không đúng với yêu cầu đã cho
check-totals-fail = có đường chưa đúng
check-claim = { shape } này là { $kinds }
check-claim-of-totals = các tổng đều đúng
check-for-none = không có giá trị nào của { $letters } để { $claim }
check-for-every = { $claim } với mọi giá trị của { $letters }
check-just-if = { $claim } khi và chỉ khi { $values }
check-with-sum = { $claim }, và có tổng bằng { $sum }
check-then-against-rules = { $claim }, nhưng khi đó lại không đúng với yêu cầu đã cho
check-off-by = { $line } lệch { $excess }
check-line = { $is_squared ->
    [yes] các bình phương của { $line }
   *[no] { $line }
} có tổng bằng { $have }, chứ không phải { $total }: { $is_short ->
    [yes] thiếu
   *[no] thừa
} { $excess }
check-more = và { $count } lỗi nữa
check-stands = số { $number } có mặt { $times }
check-miscount = { $repeated }, còn thiếu { $missing }
check-shared-cell = các đường sai đều đi qua { $cell }
check-shared-cell-mends = các đường sai đều đi qua { $cell }: nếu ô đó là { $value } thì chúng đều đúng
check-shared-product = nhưng các đường có cùng tích, bằng { $product }
check-kinds = phân loại: { $kinds }
check-not-normal = đây không phải là ô vuông kì diệu chuẩn: các số không phải là 1..{ $count }

## Marking

mark-attempt = Bài làm { $number }
mark-of-puzzle = { $name }, bài { $number }
mark-right = đúng hết
mark-right-with = đúng hết, với { $values }
mark-untouched = chưa điền ô nào
mark-so-far = đến đây vẫn đúng, còn { $count } ô trống
mark-mistakes = sai { $count } ô
mark-mistakes-and-blanks = { $mistakes }, và còn { $count } ô trống
mark-changed-clue = số cho sẵn trong { $cell } đã bị đổi từ { $right } thành { $given }
mark-wrong = { $cell } ghi { $given }, đúng ra phải là { $right }
mark-wrong-total = { op.noun } của { $line } là { $right }, không phải { $given }
mark-misfit = { $cell } ghi { $given }, không khớp với các ô khác
mark-several = bài này có nhiều đáp án; bài làm được so với đáp án gần nhất
mark-other-figure = bài làm có { $count } ô, và không đề bài nào có kích thước và hình dạng như vậy
mark-impossible = chính đề bài không có đáp án: { $reason }

## Sheets

sheet-title = { $family ->
    [square] Ô vuông kì diệu
    [triangle] Tam giác số
    [star] Ngôi sao số
    [pyramid] Tháp số
   *[other] Điền số thích hợp
}
sheet-name = Họ và tên
sheet-class = Lớp
sheet-date = Ngày
sheet-sum = { $op ->
    [product] Tích:
   *[sum] Tổng:
}
sheet-bank = Các số:
sheet-example = Ví dụ
sheet-answer = Đáp án
sheet-key = đáp án. Các ô tô màu là các ô cần điền
sheet-one-answer = một trong nhiều đáp án
sheet-fill = điền số vào các ô trống sao cho { $demands }
sheet-same-sum = nhau
sheet-square = { $diagonals ->
    [all] { op.noun } các số trên mỗi hàng, mỗi cột và mỗi đường chéo, kể cả đường chéo gãy, đều bằng { $total }
    [main] { op.noun } các số trên mỗi hàng, mỗi cột và mỗi đường chéo đều bằng { $total }
   *[none] { op.noun } các số trên mỗi hàng và mỗi cột đều bằng { $total }
}
sheet-lines = { op.noun } các số trên { $lines } đều bằng { $total }
sheet-making = { $is_above ->
    [yes] số trong mỗi ô bằng { op.noun } của hai số ngay bên dưới
   *[no] số trong mỗi ô vuông bằng { op.noun } của hai số trong hai ô tròn bên cạnh
}
sheet-other-sum = một số chung khác
sheet-own-total = các số đã cho bên cạnh
sheet-and = { $before }, và { $after }
sheet-equations-hold = các phương trình đều đúng
sheet-use = { $is_exact ->
    [yes] dùng { $numbers }, mỗi số đúng một lần
   *[no] dùng { $numbers }, mỗi số nhiều nhất một lần
}
sheet-use-freely = dùng { $numbers }, mỗi số có thể dùng nhiều lần
sheet-range = các số từ { $first } đến { $last }
sheet-range-in-steps = các số cách đều { $step } từ { $first } đến { $last }
sheet-long-list = các số trong danh sách, từ { $first } đến { $last }
sheet-list = các số { $numbers }
sheet-use-bank = các số cần điền được ghi dưới mỗi bài
sheet-associative = mọi cặp ô đối diện nhau qua giữa bảng cũng có { op.noun } bằng nhau
sheet-bimagic = khi bình phương mọi số thì các tổng vẫn phải bằng nhau
sheet-most-perfect =
    mọi khối 2×2, kể cả khối vắt qua mép, cũng có { op.noun } bằng nhau. Mọi cặp ô cách nhau nửa đường chéo cũng vậy
sheet-franklin =
    mọi nửa hàng và nửa cột có { op.noun } bằng nhau, và mỗi đường chéo gấp có { op.noun } bằng { op.noun } của một hàng.
    Mọi khối 2×2 cũng có { op.noun } bằng nhau. Các khối và đường chéo gấp có thể vắt qua mép
sheet-bordered = mỗi bảng vuông nhỏ hơn ở giữa, từ 3×3 trở lên, cũng là ô vuông kì diệu, với cùng trung bình cộng
sheet-find-letters = trong mỗi bài, { $letters } ở mọi ô đều là cùng một số. Hãy tìm cả số đó
sheet-use-letters = hãy viết kết quả theo { $letters }
sheet-equations = các phương trình: { $equations }
sheet-equations-where = các phương trình: { $equations }, trong đó { $meanings }
sheet-s-is-the-sum = S là { op.noun } chung
sheet-s-is = S bằng { $sum }
sheet-some-number = { $name } là một số nào đó
sheet-cells = { $count } ô
sheet-figure = { $family ->
    [triangle] tam giác, mỗi cạnh { $size } ô
    [frame] khung vuông, mỗi cạnh { $size } ô
    [wheel] bánh xe { $size } đường
    [star] ngôi sao { $size } cánh
    [hexagon] lục giác, mỗi cạnh { $size } ô
    [pyramid] tháp { $size } tầng
    [arithmagon] vòng số { $size } góc
   *[cube] khối lập phương, mỗi cạnh { $size } ô
}
sheet-seed = mã đề { $seed }
sheet-code = bộ { $code }
sheet-made-with = tạo bằng gridmend { $version }

## How an input was read

read-passed-over = { $text } ở dòng { $line } không thuộc bảng, nên được bỏ qua
read-more-passed-over = { $count } dòng nữa cũng vậy
read-empty-row = bỏ hàng trống ở dòng { $line } thì bảng vuông, nên hàng đó được bỏ qua
read-empty-columns = { $count } cột trống bên cạnh bảng được bỏ qua
read-row-names = cột đầu tiên, từ { $name } trở xuống, là tên các hàng nên được bỏ qua
read-rows-of-cells = { $rows } hàng, mỗi hàng { $count } ô
read-padded = dữ liệu có { $size }; thêm ô trống ở dưới và bên phải thì thành bảng { $order }×{ $order }
read-figure-padded = dữ liệu nhỏ hơn hình; các ô ở dưới và bên phải là ô trống
read-flat = { $count } ô được đọc theo từng hàng thành bảng { $order }×{ $order }
read-triples = dữ liệu được đọc thành bảng { $order }×{ $order } có { $count } số cho sẵn, theo thứ tự hàng, cột, giá trị
read-spanned = trang tính không có đường viền, nên bảng là hình vuông vừa chứa các số đã cho, { $area }
read-common-total =
    mọi tổng ở lề đều bằng { $total }, nên đây được hiểu là một ô vuông kì diệu mà mỗi đường đều cho kết quả đó
read-totals = các số ở lề được hiểu là tổng của một bảng { $rows }×{ $columns }
read-sheet-ignored = { $is_hidden ->
    [yes] trang tính { $name } đang bị ẩn, nên được bỏ qua
   *[no] trang tính { $name } chỉ có ghi chú, nên được bỏ qua
}
read-rule-taken = { $text } ở dòng { $line } được dùng làm điều kiện của bài
read-dash-is-zero = như trong kế toán, `(3)` được đọc là -3 và `-` là 0
read-letter-repeats = `{ $letter }` là dấu duy nhất chỉ ô trống, nên mỗi ô trong { $count } ô ấy được điền riêng

## The words by which a rule is written beside a puzzle

term-sum = Tổng, tổng cộng, hằng số, tong
term-product = Tích, tich
term-filler =
    ma phương, ô vuông, kì diệu, kỳ diệu, chung, có, của, các số, trên, trong, ở, mỗi, mọi, các, hàng, cột, đường, chéo, cạnh, ngang,
    dọc, đều, phải, bằng, là, điền, số, vào, ô trống, sao cho, để
term-numbers = Tập số, các số
term-repeats = Lặp lại
term-allowed = được phép, có
term-kind = Loại
term-figure = Hình
term-row-sums = Tổng từng hàng
term-column-sums = Tổng từng cột
term-also = Điều kiện thêm
term-unknowns = Ẩn số
term-any = bất kỳ
term-integers = số nguyên
term-from-one = từ 1 trở lên
term-and = và

## Errors

error-in-cell = dòng { $line }, ô { $cell }: { $error }
error-on-line = dòng { $line }: { $error }
error-in-grid = { $error } ({ $cell } của bảng)
error-bug = { $what }; đây là lỗi của gridmend, xin hãy báo lỗi kèm theo dữ liệu
error-wrong-answer = đáp án tìm được không qua được bước kiểm tra lại
error-wrong-reason = lí do tìm được không qua được bước kiểm tra lại

input-not-text = đây không phải là tệp văn bản; hãy lưu thành CSV hoặc văn bản thuần, mã UTF-8
input-unreadable = không đọc được dữ liệu: { $cause }
input-unreadable-file = không đọc được { $path }: { $cause }
input-not-utf8 = ô này dùng bảng mã khác; hãy lưu tệp với mã UTF-8
input-no-workbook = không mở được tệp này như một bảng tính .xlsx, .xls hoặc .ods
input-no-grid-in-value = giá trị này không chứa bảng nào
input-second-grid = bảng thứ hai bắt đầu ở đây, nhưng chỉ cần một bảng
input-date = { $text } là ngày tháng, như bảng tính thường hiểu 3/8; muốn có phân số, hãy gõ =3/8
input-no-room-for-totals = các hàng không tạo thành một bảng có cột cuối và hàng cuối là các tổng
input-not-an-area = { $text } không phải một vùng ô, chẳng hạn B2:D4
input-late-rule = { $text } đến sau khi bảng phía trên đã được giải mà không có nó; hãy gửi dòng này trước bảng đó
input-rule-repeats = { $text } mâu thuẫn với một dòng khác cạnh cùng bảng đó
input-unknown-rules = không đọc được yêu cầu của bài này: { $cause }
input-other-clue-count = dòng này báo có { $count } số cho sẵn, nhưng các dòng bên dưới có { $found }
input-clue-outside = mỗi số cho sẵn bắt đầu bằng hàng và cột của nó, từ 1 đến { $order }
input-second-clue = một dòng phía trên đã cho số của ô này
input-no-grid = dữ liệu không có bảng nào
input-no-rows = bảng phải có ít nhất một hàng
input-ragged = hàng { $row } có { $count } ô, nhưng phải có { $wanted } ô
input-not-square = bảng không vuông: nó có { $size }
input-other-order = bảng không phải cấp { $order }: nó có { $size }
input-nested-too-deep = các danh sách lồng nhau quá sâu so với một danh sách các hàng
input-uneven-nesting = danh sách này chứa lẫn ô với hàng, hoặc hàng với bảng
input-unclosed-list = có danh sách chưa được đóng ngoặc
input-not-a-number = { $text } không phải là số
input-not-a-count = { $text } không phải là số nguyên dương
input-not-a-cell = { $text } không phải là số hay ô trống
input-not-a-linear-cell = { $text } không phải là số hay ô trống, còn biểu thức thì phải là bậc nhất
input-divides-by-zero = { $text } có phép chia cho 0
input-empty-label = ô này trống, nhưng ô nào cũng cần có nhãn
input-empty-set = tập hợp không có số nào
input-not-a-range = { $text } không phải là dãy số; hãy viết như `1..9`
input-range-stands-still = bước của { $text } bằng 0
input-blank-to-check = { $cell } còn trống, mà chỉ kiểm tra được bảng đã điền đủ
input-other-row-count = các số cho sẵn nằm trên { $count } hàng, nhưng hình có { $wanted } hàng
input-like-a-pyramid = các hàng có từ 1 đến { $count } ô, nên đây không phải bảng vuông
input-no-figure = văn bản không có hình nào
input-unknown-figure =
    { $text } không phải là `triangle:K`, `frame:K`, `wheel:K`, `star:P`, `hexagon:K`, `pyramid:K`, `arithmagon:K`,
    `rectangle:HxW` hay `cube:K`
input-figure-too-small = cỡ của hình này ít nhất là { $least }
input-no-picture = một hình bắt đầu bằng sơ đồ tên các ô, rồi mới đến phương trình; ghi chú bắt đầu bằng `#`
input-no-equations = dưới sơ đồ không có phương trình nào, chẳng hạn `a + b + c = S`
input-not-a-name = { $text } không thể là tên ô: tên phải bắt đầu bằng một chữ cái
input-name-repeats = { $text } là tên của hai ô trong sơ đồ
input-sum-as-a-cell = `S` là tổng chung, nên không thể là tên ô
input-not-an-equation = { $text } không phải là phương trình vì thiếu dấu `=`; ghi chú bắt đầu bằng `#`
input-side-ends = một vế của phương trình bị thiếu
input-not-an-expression = không đọc được phương trình kể từ { $text }
input-not-linear = { $text } không phải là bậc nhất: chỉ được nhân hoặc chia một tên với một số
input-no-such-cell = không có ô { $text }
input-stray-name = { $text } không phải là một ô, và không phương trình nào khác có nó
input-unknown-language = không có ngôn ngữ { $text }; các ngôn ngữ là { $languages }

doubt-order-or-cell = đây có thể là cấp của một bảng chưa có hàng nào, hoặc là bảng 1×1
doubt-padding = đây có thể là bảng { $tight }×{ $tight } có lề, hoặc bảng { $whole }×{ $whole } có ô trống
doubt-first-line = bảng có thể bắt đầu ở dòng { $first } hoặc dòng { $second }
doubt-numbered-lines =
    cột đầu có thể là số thứ tự của các dòng, hoặc là một phần của tập số; nếu là số thứ tự, hãy mở đầu tệp bằng một chú
    thích `#`, còn không thì ngăn các số bằng dấu chấm phẩy
doubt-table-or-square =
    các tổng này hợp với một bảng, nhưng không hợp với ô vuông kì diệu { $order }×{ $order } nào, vì ở đó còn tính cả đường
    chéo
doubt-totals = đây có thể là một bảng có các tổng ở lề, hoặc một hình vuông { $order }×{ $order }
doubt-areas = bảng có thể là vùng { $one } hoặc vùng { $other }
doubt-decimal-mark = { $text } có thể là số nguyên { $whole } hoặc số thập phân { $decimal }
doubt-empty-fields = các chỗ để trống có thể là ô trống hoặc là lề; hãy ghi `_` vào mỗi ô trống
doubt-pairs = mỗi dòng có thể là hai số hoặc một số thập phân; hãy ngăn các số bằng dấu chấm phẩy

limit-cells = số ô vượt giới hạn cấp { $most }, hoặc cấp 100 nếu viết trên một dòng
limit-order = cấp { $order } vượt giới hạn cấp { $most }
limit-input = dữ liệu vượt giới hạn { $most } MiB
limit-digits = số này vượt giới hạn { $most } chữ số
limit-threads = hệ thống không còn luồng nào để dùng
limit-set = tập hợp vượt giới hạn { $most } số
limit-spare-numbers = tập hợp vượt giới hạn: chỉ được nhiều hơn số ô tối đa { $most } số
limit-repeats = khi cho lặp lại, số các số nhân với số ô vượt giới hạn { $most }
limit-span = các số vượt giới hạn: khoảng của chúng dài hơn 10¹⁵ lần bước chung nhỏ nhất
limit-bases = các số vượt giới hạn { $most } thừa số nguyên tố khác nhau
limit-packed-span = các số có quá nhiều thừa số khác nhau: số mũ của chúng vượt giới hạn 10¹⁵ tổ hợp
limit-product-digits = đáp án vượt giới hạn { $most } chữ số trong một ô
limit-primes = số nguyên tố được giới hạn đến 10¹⁴, và trong một khoảng gồm tối đa { $most } số
limit-squares = số chính phương được giới hạn đến 10¹²
limit-exported-cells = một mô hình có tối đa { $most } ô
limit-exported-numbers = các số này vượt quá số nguyên 64 bit của mô hình
limit-figure-cells = một hình, hay một bảng có phương trình, có biểu thức, về tích hoặc thuộc loại này, có tối đa { $most } ô
limit-figure-text = văn bản vượt giới hạn { $most } MiB
limit-equation-numbers = phương trình vượt giới hạn { $most } số
limit-equations = số phương trình vượt giới hạn { $most }
limit-other-totals = các tên không phải là ô vượt giới hạn { $most } ẩn
limit-factor = khi viết thành số nguyên, các hệ số vượt giới hạn { $most }
limit-weighted-span = khoảng của các số nhân với các hệ số của một phương trình vượt giới hạn 2⁶² bước
limit-exact-search = việc này cần tìm kiếm vét cạn, mà số ô trống nhân với số các số chưa dùng chỉ được đến 2²⁹
limit-listing = với bảng lớn như vậy, chỉ liệt kê được tối đa { $most } bảng
limit-dense-order = chỉ khôi phục được bảng loại này đến cấp { $most }
limit-steps = lời giải từng bước và đề có độ khó chỉ làm được đến cấp { $most }, hoặc { $cells } ô
limit-batch = với cỡ này, mỗi lần chỉ tạo được tối đa { $most } bài
limit-page-order = trang này chỉ nhận bảng đến cỡ { $most }×{ $most }
limit-title = tiêu đề vượt giới hạn { $most } kí tự
limit-instructions = đề bài vượt giới hạn { $most } dòng trên một phiếu
limit-shards = số phần vượt giới hạn { $most }
limit-estimated-blanks = chỉ ước lượng được với tối đa { $most } ô trống
limit-estimated-count = kết quả đếm vượt giới hạn 10³⁰⁸

usage-no-set = việc này cần một tập hợp hữu hạn các số
usage-set-to-restore = khi khôi phục thì dùng số tùy ý, không dùng một tập hợp
usage-squares-of-any-numbers = ô vuông kì diệu kép cần một tập hợp số để chọn
usage-too-few-numbers = bài này cần { $count } số, mỗi ô một số, nhưng tập hợp chỉ có { $numbers } số
usage-not-a-solution = bảng không có cách điền nào, nên không có cách duy nhất
usage-odd-order = { $kind } cần có số hàng chẵn
usage-kind-of-no-square = loại chỉ dành cho bảng vuông, không dùng với hình khác hay với các tổng cho sẵn
usage-no-common-sum = các đường của hình này không có tổng chung, nên không thể cho trước hay tìm tổng đó; trong tệp của hình, tổng chung là `S`
usage-no-totals = bảng cần ít nhất một tổng cho sẵn, cùng với số hàng và số cột
usage-any-totals = chỉ dùng `any` thay cho các tổng khi tạo đề; hãy ghi `_` cho tổng không được cho trước
usage-free-letters =
    ở đây có chữ nhận giá trị tùy ý, nên không thể buộc các ô là số nguyên, thuộc một tập hợp hay có tổng bình phương
    bằng nhau
usage-repair-of-letters = chỉ sửa được số; hãy để trống biểu thức mà bạn nghi ngờ, rồi khôi phục nó
usage-order-against-totals = cấp của bảng khác với số các tổng đã cho
usage-letter-of-the-sum = trong phương trình, `S` là tổng, nên các biểu thức cần dùng chữ khác
usage-sum-in-letters = chỉ tạo được đề với tổng là một số, không có chữ
usage-kind-of-sums = { $kind } dành cho tổng, không dành cho tích
usage-equation-of-sums = với tích, phương trình chỉ nối các ô bằng `+` và cho chúng bằng `S`, một ô, một tên khác hoặc một số
usage-product-of-zero = tích không thể bằng 0, vì không ô nào được bằng 0
usage-products-of-letters = biểu thức chứa chữ dành cho tổng, không dành cho tích
usage-whole-products = có đáp án với phân số; chưa tìm được đáp án toàn số nguyên, nhưng cũng chưa chứng minh được là không có
usage-style-with-a-sum = các đường của kiểu bài này có chung tích, không phải chung tổng
usage-long-products = với tích, kiểu bài này chỉ dành cho các đường có tối đa { $most } ô
usage-too-many-factors = các tích của hình này quá lớn đối với học sinh; hãy chọn hình nhỏ hơn
usage-no-square-with-product =
    không có bảng nào gồm các số nhỏ khác nhau thuộc kiểu này có tích đó; hãy thử một số có nhiều ước hơn, và với bảng
    3×3 thì một số lập phương như 216 hay 1000
usage-no-such-shard = một phần được viết là I/K, với I từ 1 đến K
usage-shard-of-estimate = không chia được phép ước lượng thành nhiều phần
usage-uneven-classes = khi có số lặp lại thì các lớp có cỡ khác nhau, nên chỉ đếm chính xác được
usage-too-rare-to-estimate = có cách điền, nhưng quá hiếm để ước lượng; hãy đếm chính xác
usage-too-rare-to-draw = các bảng đúng với yêu cầu này quá hiếm để chọn ngẫu nhiên
usage-style-with-a-set = kiểu bài, mẫu số hay số lớn nhất tự chọn các số, nên không dùng cùng một tập hợp số
usage-style-with-integers = kiểu bài này không dùng được khi chỉ cho phép số nguyên
usage-style-of-squares = ô vuông kì diệu kép cần một tập hợp số, nên không có kiểu bài
usage-no-medium = bài mức trung bình cần một tập số để chọn, hoặc ô chính giữa của bảng 3×3; hãy chọn dễ hoặc khó
usage-no-expert = với số tùy ý, không có bài rất khó: các bước mức khó giải được mọi bài
usage-no-square-with-sum = không có bảng nào gồm các số khác nhau thuộc kiểu này có tổng đó; hãy thử tổng lớn hơn
usage-other-sums = không có bảng nào gồm các số khác nhau thuộc kiểu này có tổng đó; hãy thử { $sums }
usage-few-solutions = chỉ tìm được { $count } đáp án khác nhau với cỡ và yêu cầu này; cỡ lớn hơn sẽ có nhiều hơn
usage-few-puzzles = chỉ tìm được { $count } bài mức { $difficulty } với cỡ và yêu cầu này; hãy thử cỡ, mức hoặc tập số khác
usage-few-with-blanks =
    chỉ tìm được { $count } bài mức { $difficulty } có { $blanks } ô trống và một đáp án; hãy thử số ô trống khác
usage-too-many-blanks = một bài cỡ này có đáp án duy nhất thì có từ 1 đến { $most } ô trống
usage-denominator = mẫu số ít nhất là 2, và dành cho phân số, số âm hoặc số thập phân hữu hạn
usage-no-room = không có đủ các số khác nhau thuộc kiểu này mà không vượt quá số lớn nhất
usage-no-room-for-sums = không tìm được bài nào mà mọi đường đều không vượt quá tổng lớn nhất
usage-sum-above-the-largest = tổng đã cho vượt quá tổng lớn nhất
usage-extreme-of-a-style = tổng nhỏ nhất hay lớn nhất cần một tập hợp số, còn kiểu bài thì tự chọn các số
usage-fewer-than-levels = số bài ít hơn số mức độ
usage-not-in-the-font = phông chữ của phiếu, DejaVu Sans, không có kí tự { $text }
usage-no-exercises = phiếu bài tập cần ít nhất một bài
usage-too-many-to-a-page = mỗi trang chỉ in rõ được nhiều nhất { $most } bài loại này
usage-key-in-the-sheet = đáp án cần một tệp riêng, khác với tệp của phiếu

## The command line

terminal-error = lỗi: { $error }
terminal-note = Lưu ý: { $note }.
terminal-hint = Gợi ý: { $advice }.
terminal-impossible = Không có đáp án: { $reason }.
terminal-contradiction = lời giải dẫn đến mâu thuẫn
terminal-stopped = đã dừng vì hết giờ, chưa có kết luận
terminal-grid = Bảng { $number }
terminal-in-file = { $grid } trong { $name }
terminal-on-sheet = { $grid }, ở trang tính { $name }
terminal-from-line = { $grid }, từ dòng { $line }
remedy-one-number = { $remark }, trừ khi dùng { $setting } để coi chúng là một số
remedy-may-tell-the-sum = { $remark }; nếu dòng đó cho biết tổng chung, hãy dùng { $setting }
remedy-totals-as-cells = { $remark }; { $setting } coi chúng là các ô
terminal-input-unread = đầu vào chuẩn chưa được đọc, và bảng đang trống; muốn đọc bảng từ đó, hãy dùng { $flag }
remark-order-from-set = chưa có bảng, nên { $count } số tạo thành bảng trống { $order }×{ $order }
remark-from-one = các số được coi là từ 1 đến { $count }, mỗi số dùng một lần
remark-repeats-from-one = các số được coi là từ 1 đến { $count }, mỗi số có thể dùng nhiều lần
remark-any-numbers = các số từ 1 đến { $count } không hợp với bài này, nên được dùng số tùy ý
remark-whole-numbers = các số đã cho đều là số nguyên, nên cách sửa này không dùng phân số
remark-several-answers = bài { $number } có nhiều đáp án, và phần đáp án chỉ nêu một
remark-school-numbers = các số từ 1 đến { $count } không hợp với hình này, nên các bài dùng các số tự nhiên nhỏ
remark-example-gives-away =
    yêu cầu này có quá ít đáp án, nên ví dụ, khi xoay hoặc lật đi, chính là đáp án của bài { $number }, và có thể
    của cả bài khác
terminal-clash-of-expressions = riêng các biểu thức đã mâu thuẫn với nhau, dù các số khác là gì
terminal-clash-with-expressions = cùng với các biểu thức, các số trong ngoặc ({ $values }) đã mâu thuẫn, và không thể bớt số nào
terminal-clash = { $count ->
    [0] không có { shape } nào đúng với yêu cầu này, dù các số cho sẵn là gì
    [1] riêng số trong ngoặc ({ $values }) đã không thể đúng
   *[other] { $count } số trong ngoặc ({ $values }) đã mâu thuẫn với nhau, và không thể bớt số nào
}
terminal-clash-so-far = các số trong ngoặc ({ $values }) mâu thuẫn với nhau. Đã hết giờ, nên có thể còn bớt được
terminal-untold = hình không ghi các điều kiện này. { $rules }
terminal-seed = mã đề { $seed }: trong gridmend { $version }, dùng lại các tùy chọn này với `--seed { $seed }` sẽ được đúng các bài này
terminal-wrote-sheet = { $key ->
    [at-the-end] đã ghi { $count } bài và đáp án vào { $path }
    [apart] đã ghi { $count } bài vào { $path }, và đáp án vào { $key_path }
   *[none] đã ghi { $count } bài vào { $path }
}
usage-cannot-write = không ghi được { $path }: { $cause }
usage-file-exists = tệp đã có
usage-no-directory = thư mục của nó không tồn tại

remedy-one-cell = nếu là bảng, hãy thêm { $setting }
remedy-choose = hãy chọn bằng { $one } hoặc { $other }
remedy-mark-the-blanks = hãy kẻ khung quanh bảng, hoặc ghi `_` vào các ô trống
remedy-force = dùng { $setting } để ghi đè
remedy-repeats = giới hạn lớn hơn sẽ dễ đạt hơn; cho các số lặp lại, bằng { $setting }, cũng vậy
remedy-figure = hãy cho biết đó là hình gì, chẳng hạn { $setting }
remedy-keep-to-those = { $remark }; { $setting } chỉ cho dùng các số đó
remedy-allow-others = { $remark }; { $setting } cho phép số khác
remedy-totals = nếu cột cuối và hàng cuối là các tổng, hãy thêm { $setting }
remedy-mark-the-row = hãy ghi `_` vào một ô của hàng trống thuộc bảng
remedy-correct-or-order = hãy sửa lại, hoặc thêm { $setting } nếu dòng này không thuộc bảng
remedy-remove-heading = hãy bỏ dòng tiêu đề nếu có
remedy-skip-heading = hãy bỏ qua dòng tiêu đề bằng { $setting } kèm số dòng của nó
remedy-cut = { $lacks_columns ->
    [yes] nếu các cột cuối để trống, hãy thêm { $setting }
   *[no] nếu các hàng cuối để trống, hãy thêm { $setting }
}
remedy-file = nếu là tệp, hãy viết { $setting }
remedy-blank = hãy thử { $task }, hoặc chấm theo đề bài bằng { $setting }
remedy-multiply = với tích, hãy nối các ô bằng `+` và thêm { $setting }
remedy-exact-numbers = nếu đó là do làm tròn số thập phân, hãy nhập số chính xác, chẳng hạn 1/3 thay cho 0,33333333
remedy-fewer-numbers = hãy dùng ít số hơn, hoặc cho { $setting }
remedy-product = hãy dùng { $setting }
remedy-product-or-set = hãy cho { $setting }, hoặc dùng { $task } với một tập hợp
remedy-restore = với số tùy ý, hãy dùng { $task }
remedy-complete = hãy dùng { $task } với một tập hợp

advice-other-numbers = hãy nêu các số được dùng bằng { $setting }, hoặc dùng { $task } nếu số nào cũng được
advice-school-sums = muốn dùng các số khác, hãy thêm { $setting } và chọn tổng { $sums }
advice-list-again = một số được liệt kê bao nhiêu lần thì được dùng bấy nhiêu lần, nên hãy thử { $setting }
advice-add-again = một số được liệt kê bao nhiêu lần thì được dùng bấy nhiêu lần, nên hãy thêm { $numbers } vào { $setting }
advice-any-numbers =
    bài này giải được nếu dùng số tùy ý, kể cả lặp lại: hãy thử { $task }, hoặc nêu các số khác bằng { $setting }
advice-zero-is-blank = ở đây 0 là một số; nếu nó đánh dấu ô trống, hãy thêm { $setting }
advice-no-diagonals = bài này giải được nếu bỏ các đường chéo; nếu không tính đường chéo, hãy thêm { $setting }
advice-multiply = muốn kiểm tra tích của các đường, hãy thêm { $setting }
advice-repair = { $task } tìm cách đổi ít ô nhất
advice-working = { $task } tìm các chữ, rồi chỉ ra đường bị sai
advice-thousands = dấu chấm được đọc là dấu thập phân; nếu nó ngăn hàng nghìn, hãy thêm { $setting }
advice-exact-numbers =
    bài chỉ sai do làm tròn ở các chữ số thập phân cuối; hãy nhập số chính xác, chẳng hạn 1/3 thay cho 0,33333333

## The page's replies

page-failed = Không thực hiện được
page-unknown-request = trang này yêu cầu một việc mà phiên bản này không làm được
page-your-numbers = các số của bạn
page-your-equations = các phương trình của bạn
page-your-grids = các bảng của bạn
page-the-sum = tổng
page-total-of = Tổng của { $line }
page-line-open = { $line }: hiện có { $total }
page-line-right = { $line }: { $total }, đúng
page-line-wrong = { $line }: { $total }, sai
page-rule-normal = từ 1 đến { $count }{ $repeats ->
    [yes] {""}
   *[no] , mỗi số một lần
}
page-rule-own = các số tự chọn
page-rule-any = số tùy ý
page-rule-repeats = các số được lặp lại
page-rule-sum = mỗi đường có { op.noun } { $sum }
page-rule-products = các tích bằng nhau
page-other-order = đó là bảng { $order }×{ $order }, còn trang này nhận từ { $least }×{ $least } đến { $most }×{ $most }
page-several-kinds = hình vuông đó thuộc nhiều loại cùng lúc, còn trang này chỉ nhận một loại
page-other-figure = trang này không có hình với dạng hoặc cỡ đó
page-pasted = Đã dán bảng { $order }×{ $order }
page-pasted-figure = Đã dán các số của hình
page-which-size = Bảng này có cỡ nào?
page-pasted-cells = Đã dán vào bài
page-paste-from = { $place } là ô đầu tiên được dán; các số khác vẫn giữ nguyên
page-paste-moved = dán từ ô đang chọn thì không vừa, nên các ô đã được dời đi. { $place } là ô đầu tiên
page-paste-too-long = số ô vừa dán nhiều hơn số ô của một hàng hay một cột
page-new-puzzle = Bài mới, mức { $difficulty }
page-impossible = Không có đáp án
page-impossible-grid = Bảng { $number } không có đáp án
page-no-pdf = in được phiếu này, nhưng không lưu được thành PDF: { $error }
page-answers-among-clues = nếu trong đó có số bạn tự điền, hãy chỉ nhập các số cho sẵn rồi chọn “{ label-try }”
page-any-numbers = Cho dùng số tùy ý
page-zero-is-blank = Coi 0 là ô trống
page-no-diagonals = Không tính các đường chéo
page-multiply = Dùng tích thay cho tổng
page-repair = Sửa theo cách này
page-another = Xem đáp án khác
page-least = Tìm tổng nhỏ nhất
page-greatest = Tìm tổng lớn nhất
page-keep-the-sum = Xem từng bước với tổng này
page-as-a-new-puzzle = Coi đây là một bài mới
page-no-other = Không tìm thấy đáp án khác
page-no-repair = không tìm được cách đổi số cho sẵn nào giúp được
page-out-of-time = không kịp tìm ra đáp án
page-solved = Đã giải xong
page-every-line = mỗi đường có { op.noun } bằng { $sum }
page-guessed = { $remark }. Bạn có thể đổi trong phần Yêu cầu
page-not-yet = Chưa đúng
page-mistakes = số trong { $cells } chưa đúng
page-wrong-letter = giá trị của { $letter } chưa đúng
page-value-of = giá trị của { $letter }
page-find-the-letter = hãy tìm { $letter } từ một ô có chữ đó
page-stale-hints = các số cho sẵn đã đổi, nên gợi ý trong { $cells } không còn đúng. Hãy xóa đi để làm tiếp
page-done = Xong
page-contradiction = Lời giải dẫn đến mâu thuẫn
page-solved-in = Giải xong sau { $count } bước
page-no-mistake = Đến đây vẫn đúng
page-to-go = vẫn có thể điền xong, còn { $count } ô trống
page-right = Đúng rồi
page-all-right = các ô trống đã được điền hết và mọi đường đều đúng
page-no-table = Đây không phải là bảng cộng bị xáo trộn
page-unscrambled = Đã khôi phục
page-smallest-table = đây là bảng nhỏ nhất có thể có trước khi đổi nhãn
page-plain-table = đây chính là bảng cộng ban đầu
page-more-swaps = và { $count } bước nữa

## The page's fixed words. They take no arguments, and have their own capitals and full stops.

label-own-name = Tiếng Việt
label-language = Ngôn ngữ
label-page-title = gridmend: giải ô vuông kì diệu
label-footer = Mọi thứ đều được tính và lưu ngay trên máy này. Những gì bạn nhập không được gửi đi đâu cả.
label-licences = Giấy phép
label-jobs = Bạn muốn làm gì?
label-job-solve = Giải bài của tôi
label-job-practise = Luyện tập
label-job-sheet = Tạo phiếu bài tập
label-job-table = Bảng cộng
label-undo = Hoàn tác
label-redo = Làm lại
label-example-square = Đây là ví dụ. Hãy nhập hoặc dán vào ô bất kì để bắt đầu bài của bạn.
label-example-table = Đây là ví dụ. Hãy nhập hoặc dán đè lên.
label-how = Nhập các số cho sẵn, như 12, −3/4 hay 2x+1, hoặc dán cả bảng vào ô bất kì.
label-how-table =
    Dán một bảng cộng đã bị xáo trộn các hàng, các cột và đổi tên các tổng. Nhãn có thể là số, chữ cái hoặc từ.
label-moving = Di chuyển bằng Tab, Enter hoặc các phím mũi tên. Nhấn Esc để ra khỏi bảng.
label-board = Bài toán, cùng tổng của từng đường
label-loading = Đang tải…
label-shaded = Các ô tô màu là do máy điền.
label-source-clue = số cho sẵn
label-source-entry = số bạn điền
label-source-filled = máy điền
label-keypad = Các phím khác
label-solve = Giải
label-check = Kiểm tra
label-nudge = Nên xem ở đâu
label-hint = Gợi ý
label-steps = Xem từng bước
label-answer = Xem đáp án
label-try = Để tôi tự làm
label-clear = Xóa hết
label-again = Làm lại từ đầu
label-link = Chép liên kết
label-solver-link = Chép liên kết để giải
label-pupils-link = Chép liên kết cho học sinh
label-link-with-answers = Chép liên kết kèm bài làm
label-copy = Lưu một bản sao
label-solver-copy = Lưu bản sao để giải
label-pupils-copy = Lưu bản sao cho học sinh
label-copy-without-answers = Lưu đề bài, không kèm bài làm
label-copy-with-answers = Lưu bản sao kèm bài làm
label-sheet-copy = Lưu bản sao tạo lại phiếu này
label-puzzle-file = bai-tap
label-solver-file = giai-bai
label-answers-file = bai-lam
label-table-file = bang-cong
label-sheet-file = phieu-bai-tap
label-copy-table = Chép thành bảng
label-copied = Đã chép
label-copy-this = Hãy tự chép nội dung này
label-other-size = Bảng đó không cùng cỡ với bài này
label-no-such-size = Trang này không có hình với cỡ đó
label-clues-stay = Một vài số vừa dán khác với các số đã cho. Các số đã cho vẫn giữ nguyên.
label-hints = Các gợi ý đã xem
label-no-more = Không tìm thấy đáp án nào nữa
label-hinted = Một số ô được điền bằng gợi ý.
label-answer-on-show = Bảng đang hiện đáp án. Nhận xét này là về những gì bạn tự điền.
label-hide-answer = Ẩn đáp án
label-unscramble = Khôi phục
label-working = Đang tính…
label-cancel = Dừng
label-retry = Thử lại
label-stopped = Đã dừng
label-nothing-more = Chưa biết thêm được gì.
label-broken = Không chạy được bộ giải
label-broken-text =
    Hãy tải lại trang; bài làm vẫn được giữ. Trang này cần Chrome 123, Firefox 128, Safari 17.4 hoặc trình duyệt mới hơn.
    Nếu vẫn gặp lỗi, hãy báo lại kèm liên kết của trang.
label-not-kept = Trình duyệt này không cho lưu bài làm hoặc đã hết chỗ, nên tải lại trang sẽ mất bài.
label-earlier = Trình duyệt này có bài làm trước đây của bài này.
label-continue = Mở ra
label-forget = Xóa đi
label-recent = Các bài gần đây
label-forget-all = Xóa tất cả
label-answers = ô đã điền
label-full = Danh sách các bài gần đây đã đầy, nên một bài cũ sẽ nhường chỗ cho mỗi bài mới.
label-bad-link = Liên kết này có lỗi
label-link-damaged = Liên kết bị sai hoặc bị cắt mất một phần. Hãy xin gửi lại.
label-link-newer = Liên kết này được tạo bằng phiên bản mới hơn của trang.
label-link-partial = Liên kết không chứa đủ một bảng, nên có thể đã bị sai hoặc bị cắt mất một phần.
label-dismiss = Đóng
label-shape = Hình
label-size = Cỡ
label-shape-square = Hình vuông
label-shape-totals = Bảng có tổng cho sẵn
label-shape-triangle = Tam giác
label-shape-pyramid = Tháp số
label-shape-arithmagon = Vòng số
label-shape-star = Ngôi sao
label-shape-wheel = Bánh xe
label-shape-frame = Khung vuông
label-shape-hexagon = Lục giác
label-shape-rectangle = Hình chữ nhật
label-shape-cube = Khối lập phương
label-per-side = ô mỗi cạnh
label-points = cánh
label-lines = đường
label-rows = tầng
label-corners = góc
label-rules = Yêu cầu
label-rules-in-force = Các yêu cầu của bài này
label-remove = Bỏ
label-short-sum = Tổng
label-short-product = Tích
label-numbers = Các số
label-numbers-auto = Tự chọn theo bài
label-numbers-normal = Từ 1 trở đi, mỗi số một lần
label-numbers-own = Danh sách của tôi
label-numbers-any = Số tùy ý
label-numbers-integers = Số tự nhiên
label-numbers-negatives = Số nguyên âm
label-numbers-decimals = Số thập phân
label-numbers-fractions = Phân số
label-numbers-algebra = Tìm x
label-numbers-products = Tích
label-list = Các số của tôi, như 2, 3, 5, 7 hoặc -7..8
label-repeats = Các số được lặp lại
label-sum = Tổng hoặc tích, nếu đã biết
label-multiply = Các đường có cùng tích thay vì cùng tổng
label-also = Phương trình khác, như r1c1 + r1c2 = 10
label-kind = Các đường phải bằng nhau
label-kind-magic = Hàng, cột, đường chéo
label-kind-semi-magic = Chỉ hàng và cột
label-kind-pandiagonal = Toàn đường chéo: cả đường chéo gãy
label-kind-associative = Cả các cặp ô đối diện nhau
label-kind-bimagic = Kép: cả khi bình phương các số
label-kind-most-perfect = Hoàn hảo: cả các khối 2×2
label-kind-franklin = Franklin: nửa hàng, nửa cột, đường chéo gấp
label-kind-bordered = Đồng tâm: cả các hình vuông bên trong
label-recipe = Chọn dạng bài
label-difficulty = Độ khó
label-level-easy = Dễ
label-level-medium = Trung bình
label-level-hard = Khó
label-level-expert = Rất khó
label-no-level = Hãy chọn ít nhất một mức độ.
label-more = Tùy chọn khác
label-show-sum = Cho biết tổng
label-fixed-sum = Luôn dùng tổng này
label-blanks = Số ô trống
label-denominator = Mẫu số
label-largest = Số lớn nhất
label-largest-sum = Tổng không quá
label-which-sum = Chọn tổng
label-sum-any = Tùy ý
label-sum-least = Nhỏ nhất có thể
label-sum-greatest = Lớn nhất có thể
label-new = Bài mới
label-source = Bài tập
label-source-new = Tạo bài mới
label-source-typed = Bài tôi đã nhập ở “{ label-job-solve }”
label-source-pasted = Các bảng của tôi
label-grids = Các bảng của tôi: dùng _ cho ô trống, giữa hai bảng để một dòng trống
label-count = Số bài mỗi mức
label-layout = Trên phiếu
label-title = Tiêu đề
label-instructions = Lời dặn của tôi
label-per-page = Số bài mỗi trang
label-paper = Khổ giấy
label-paper-letter = Letter
label-key = Đáp án
label-key-end = Sau các bài
label-key-apart = In riêng
label-key-none = Không in
label-worked-example = Ví dụ có lời giải
label-bank = Các số cần điền
label-worked-key = Lời giải trong đáp án
label-hide-level = Ẩn độ khó
label-mixed = Hỗn số
label-decimal-comma = Dấu phẩy thập phân
label-print = In phiếu
label-print-key = In đáp án
label-download = Lưu tệp PDF
label-download-key = Lưu đáp án thành PDF
label-sheet-link = Chép liên kết tới phiếu này
label-other-puzzles = Đổi bài khác
label-seed = Mã đề
label-preview = Phiếu như khi in
