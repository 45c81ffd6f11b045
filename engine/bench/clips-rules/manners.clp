(deftemplate guest (slot name) (slot sex) (slot hobby))
(deftemplate seating (slot id) (slot parent) (slot done) (slot seat) (slot name))
(deftemplate path (slot id) (slot name) (slot seat))
(deftemplate chosen (slot id) (slot name) (slot hobby))
(deftemplate cursor (slot id) (slot name))
(deftemplate last (slot is))
(deftemplate count (slot is))
(deftemplate state (slot is))

(defrule first
  ?state <- (state (is start)) (guest (name 1)) ?count <- (count (is ?c))
  =>
  (assert (seating (id ?c) (parent 0) (done yes) (seat 1) (name 1)) (path (id ?c) (name 1) (seat 1)))
  (modify ?count (is (+ ?c 1)))
  (modify ?state (is assign)))

(defrule extend
  ?state <- (state (is assign))
  (seating (id ?s) (done yes) (seat ?t) (name ?a))
  (guest (name ?a) (sex ?x) (hobby ?h))
  (guest (name ?b) (sex ~?x) (hobby ?h))
  ?count <- (count (is ?c))
  (not (path (id ?s) (name ?b)))
  (not (chosen (id ?s) (name ?b) (hobby ?h)))
  ?cursor <- (cursor (id ?s) (name ?b))
  =>
  (assert (seating (id ?c) (parent ?s) (done no) (seat (+ ?t 1)) (name ?b))
          (path (id ?c) (name ?b) (seat (+ ?t 1)))
          (chosen (id ?s) (name ?b) (hobby ?h)))
  (modify ?count (is (+ ?c 1)))
  (modify ?cursor (id ?c) (name (+ ?b 1)))
  (modify ?state (is copy)))

(defrule copy (declare (salience 1))
  (state (is copy)) (seating (id ?s) (parent ?p) (done no))
  (path (id ?p) (name ?a) (seat ?t)) (not (path (id ?s) (name ?a)))
  => (assert (path (id ?s) (name ?a) (seat ?t))))

(defrule copied
  ?state <- (state (is copy)) ?seating <- (seating (done no))
  => (modify ?seating (done yes)) (modify ?state (is check)))

(defrule full (declare (salience 1))
  ?state <- (state (is check)) (last (is ?l)) (seating (seat ?l))
  => (modify ?state (is print)))

(defrule again ?state <- (state (is check)) => (modify ?state (is assign)))

(defrule report (declare (salience 1))
  (state (is print)) (last (is ?l)) (seating (id ?s) (seat ?l)) (path (id ?s)) =>)

(defrule stop (state (is print)) =>)
