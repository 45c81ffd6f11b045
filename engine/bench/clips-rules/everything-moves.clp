(deftemplate stamp (slot e) (slot is))
(deftemplate clock (slot is))

(defrule move
  (clock (is ?t))
  ?stamp <- (stamp (e ?e) (is ?u&:(< ?u ?t)))
  ?pos <- (pos (e ?e) (x ?x) (y ?y))
  (vel (e ?e) (x ?vx) (y ?vy))
  => (modify ?stamp (is ?t)) (modify ?pos (x (+ ?x ?vx)) (y (+ ?y ?vy))))

(deffunction advance (?ticks)
  (bind ?clock (assert (clock (is 0))))
  (loop-for-count (?t ?ticks) (bind ?clock (modify ?clock (is ?t))) (run)))
