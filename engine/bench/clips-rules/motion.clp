(deftemplate pos (slot e) (slot x) (slot y))
(deftemplate vel (slot e) (slot x) (slot y))
