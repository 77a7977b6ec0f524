"""What to tell a student about each mistake: what it is, and a hint that is not yet the fix."""

MISTAKES = {
    # Any search
    "signature": (
        "The function cannot be called as solve calls it.",
        "solve passes h and depth_limit by those names.",
    ),
    "exception": ("The search raises an exception.", "Follow it by hand up to that line."),
    "endless loop": (
        "The search never ends: it is caught in an endless loop.",
        "For each loop, the one that builds the path too: what brings it nearer its end?",
    ),
    "remembers": (
        "The same problem is solved once but not twice: something is kept between calls.",
        "A global variable or a default argument outlives a call.",
    ),
    "not a path": (
        "The answer is not a list of states.",
        "Which of move, state and cost goes into the path, and what is returned around it?",
    ),
    "path reversed": (
        "The path is reversed: it runs from the goal to the start.",
        "In which order do you meet the states when you follow their parents?",
    ),
    "start missing": (
        "The path lacks an end: the start is missing.",
        "When does the loop that builds the path stop?",
    ),
    "goal missing": (
        "The path lacks an end: the goal is missing.",
        "Which state goes into the path first, and which last?",
    ),
    "state repeated": (
        "The path is illegal: it holds the same state twice in a row.",
        "Where two pieces of a path are joined, which of them holds the joint?",
    ),
    "illegal path": (
        "The path is illegal: no sequence of moves leads along it from the start to the goal.",
        "The states that were visited are not the path. How does each state know its parent?",
    ),
    "path missed": (
        "The search gives up although a path exists.",
        "Follow it by hand. Which state on the expected path is lost, and why?",
    ),
    "not shortest": (
        "The search finds a path, but not the best one.",
        "Follow it by hand. Where does it part from the expected path, and can a parent change?",
    ),
    "start is goal": (
        "The search fails when the start equals the goal.",
        "Is the start itself ever tested? How many states has a path of no moves?",
    ),
    "no path": (
        "The search fails when there is no path.",
        "What happens once the frontier is empty?",
    ),
    "states compared": (
        "On a tie, the states (or the nodes that hold them) are compared, and they have no order.",
        "When the first items of two tuples are equal, what does Python compare next?",
    ),
    "no visited set": (
        "The search expands the same states again and again, as if it had no visited set.",
        "What should happen when a move leads to a state that has been reached before?",
    ),
    # Breadth-first, from one end or both
    "stack for queue": (
        "The search goes deeper while shallower states wait: its frontier is a stack, not a queue.",
        "Which state should leave the frontier next, the newest or the oldest?",
    ),
    "mid-layer": (
        "The search stops at the first contact, although it changes sides in mid-layer.",
        "Could a state that still waits in that layer have met the other side sooner?",
    ),
    "one direction": (
        "The search never takes a step backwards from the goal.",
        "Moves may be one-way. Which problem knows the moves that lead into a state?",
    ),
    # Depth-limited
    "queue for stack": (
        "The search goes layer by layer, not depth-first: its frontier is a queue, not a stack.",
        "Which state should leave the frontier next, the newest or the oldest?",
    ),
    "limit ignored": (
        "The search returns a path that is longer than the depth limit.",
        "How does it know a state's depth, and where does it use the limit?",
    ),
    "limit off by one": (
        "The depth limit is off by one.",
        "The limit counts moves, not states. What may still be done with a state at the limit?",
    ),
    "global visited set": (
        "One global visited set hides a path that is within the depth limit.",
        "A state was first reached the long way round. Is it worth another visit with more to go?",
    ),
    # A*
    "largest f first": (
        "The state with the largest f is expanded first.",
        "f estimates the cost of a whole path. Which end of OPEN is the promising one?",
    ),
    "g left out": (
        "g, the whole cost from the start, is left out of f.",
        "A state may look near the goal and yet have been dear to reach.",
    ),
    "h left out": (
        "h is left out of f: states are expanded in order of g alone, as in uniform-cost search.",
        "Where does the estimate h(state, goal) of each new state affect its place in OPEN?",
    ),
    "stack for OPEN": (
        "The newest state is expanded first: OPEN is used as a stack, not a priority queue.",
        "What decides which state leaves OPEN?",
    ),
    "wrong order": (
        "States are not expanded in order of f = g + h.",
        "Work out f by hand for each state. Is that what OPEN holds, and is it kept in order?",
    ),
    "does not stop": (
        "The search goes on to states whose f is above the cost of the best path.",
        "At what moment is a path to the goal known to be the cheapest?",
    ),
    "goal on generation": (
        "The goal is tested when it is generated, so the first path to reach it is returned.",
        "At what moment is a path to the goal known to be the cheapest?",
    ),
    "cheaper path ignored": (
        "A cheaper path to a state that is already in OPEN is not accepted.",
        "What must change for that state: its g, its parent, its place in OPEN?",
    ),
    "dearer path accepted": (
        "A dearer path to a state in OPEN replaces a cheaper one.",
        "When a state is reached a second time, which of its two parents should it keep?",
    ),
    "no reopening": (
        "The search is right with every consistent heuristic tried, and fails only under an "
        "inconsistent one: a state in CLOSED is not reopened.",
        "This h is admissible, yet a state is expanded before its cheapest path is found.",
    ),
}
