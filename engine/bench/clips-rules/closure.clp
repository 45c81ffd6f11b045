(deftemplate edge (slot from) (slot to) (slot cut))
(deftemplate reach (slot from) (slot to))

(defrule base (logical (edge (from ?a) (to ?b))) => (assert (reach (from ?a) (to ?b))))

(defrule step
  (logical (reach (from ?a) (to ?b)) (edge (from ?b) (to ?c)))
  => (assert (reach (from ?a) (to ?c))))
