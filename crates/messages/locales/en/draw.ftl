draw-start = Start
draw-legend = R red   B blue   O hole   # wall   r b where they rolled from
draw-direction = { $way ->
    [L] Left
    [R] Right
    [U] Up
   *[D] Down
}
draw-marble = { $color ->
    [red] Red
   *[blue] Blue
}
draw-rolls = { $who } rolls { $cells } and stops { $by ->
    [red] against red
    [blue] against blue
   *[wall] at the wall
}.
draw-stays = { $who } is held by { $by ->
    [red] red
    [blue] blue
   *[wall] a wall
}.
draw-drops = { $who } rolls { $cells } and drops.
draw-nothing-moves = Nothing moves.
draw-many-roll = { $moved } of { $all } marbles roll{ $blocked ->
    [0] {""}
    [one] ; 1 stops against another
   *[other] ; { $blocked } stop against others
}.
draw-many-drop = { $count } { $color } { $count ->
    [one] drops
   *[other] drop
}.
draw-won = Won!
draw-lost = Lost: blue dropped.
draw-lost-both = Lost: blue dropped too.
draw-too-late = Too late: already lost.
