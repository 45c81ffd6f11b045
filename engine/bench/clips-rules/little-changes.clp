(deftemplate hp (slot e) (slot is))
(deftemplate wound (slot e) (slot is))

(defrule watch (pos (e ?e) (x ?x) (y ?y)) (vel (e ?e) (x ?vx) (y ?vy)) (hp (e ?e) (is ?hp)) =>)

; CLIPS has no lookup by entity, so a rule finds the fact to change. Its firings are not counted.
(defrule find (declare (salience 1))
  ?wound <- (wound (e ?e) (is ?t)) ?hp <- (hp (e ?e))
  => (retract ?wound) (modify ?hp (is ?t)))

(deffunction advance (?size $?firsts)
  (progn$ (?first ?firsts)
    (loop-for-count (?i 0 99) (assert (wound (e (mod (+ ?first ?i) ?size)) (is ?first-index))))
    (run)))
