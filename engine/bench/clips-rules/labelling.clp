(deftemplate alive (slot candidate))
(deftemplate use (slot candidate) (slot junction) (slot line) (slot label))
(deftemplate link (slot line) (slot from) (slot to))

(defrule prune
  ?alive <- (alive (candidate ?c))
  (use (candidate ?c) (junction ?j) (line ?l) (label ?v))
  (link (line ?l) (from ?j) (to ?o))
  (not (use (junction ?o) (line ?l) (label ?v)))
  => (retract ?alive))

(defrule sweep ?use <- (use (candidate ?c)) (not (alive (candidate ?c))) => (retract ?use))
