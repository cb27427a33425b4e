## Refusals

dice-count = the number of nets
dice-no-count = this line is a net: put the number of nets on a line before it
dice-net-of = net { $number } of { $count }
dice-last-net = the last net (the count at the start is { $count })
dice-six-numbers = six numbers in the net
dice-net-short = the net stops after { $found } of its six numbers
dice-face = a face
dice-spaces = spaces between the numbers of a net, as in `1 2 6 4 5 3`
dice-sixth-face = the sixth face
dice-face-missing = the net has no { $lost }
dice-face-twice = the number { $number } comes twice in one net
dice-face-name = a face not yet named ({ $list })
dice-list = { $face }, { $rest }
dice-face-called = { $face }
dice-page-nets = the page takes { $most } nets; `lomber dice` takes more

## Reports

dice-headline = { $nets } { $nets ->
        [one] net
       *[other] nets
    }, { $dice } { $dice ->
        [one] die
       *[other] different dice
    }.
dice-title = Die { $number }
dice-is-net = { $title } is net { $net }: { $pairs }.
dice-opposite = { $near } opposite { $far }
dice-key-top = top
dice-key-middle = left front right back
dice-key-bottom = bottom
dice-to-get = To get net { $net }, { $how }.
dice-is-not = It is not die { $number }: { $why }.
dice-other-opposite = { $number } is opposite { $here } here and { $there } there
dice-mirror-image = it is its mirror image
dice-no-turn = leave it as it lies
dice-mirror = swap left and right in a mirror
dice-then = { $first }, then { $next }
dice-quarter = { $turn ->
        [top-to-front] tip the top to the front
        [top-to-back] tip the top to the back
        [top-to-left] tip the top to the left
        [top-to-right] tip the top to the right
        [front-to-left] spin the front to the left
       *[front-to-right] spin the front to the right
    }

help-dice =
    Find which nets fold into the same die

    The input is the number of nets, then each net as the numbers 1 to 6 on its left, right, top,
    front, bottom and back faces. Two nets are one die when a rotation takes one to the other.
    .examples =
        lomber dice examples/dice.txt
        lomber dice examples/dice.txt --explain
        lomber dice examples/dice.txt --format timus
        lomber dice examples/dice.txt --mirror --faces left,front,top,back,bottom,right
    .faces = The order in which a net lists its faces; by default left,right,top,front,bottom,back
    .mirror = Count a die and its mirror image as one
    .format = Whose judge the answer is for: `statement` (the default, Russian sentences) or `timus` (the numbers alone, as in Timus 1015)
