package svg

import (
	"fmt"

	"github.com/benares/benares/solver"
)

// MaxLeaves is how wide a tree may be. Deeper calls are drawn as one node each.
const MaxLeaves = 16

const (
	nodeWidth, nodeHeight = 50, 46
	treeRow               = 70
)

type treeNode struct {
	solver.Stage     // what the node shows: one move, or a whole call
	first        int // the first move at or below it, from 0
	children     []*treeNode
	x, y         int
}

// grow makes the node of a stage. A call that has a single move in its middle is
// drawn as that move, so that walking the tree in order plays the solution.
func grow(stage solver.Stage, depth int) (node *treeNode, leaves int) {
	node = &treeNode{Stage: stage, first: stage.First}
	parts := stage.Parts
	if depth == 0 || parts == nil {
		return node, 1
	}
	if len(parts) == 3 && parts[1].Parts == nil && parts[1].Largest == stage.Largest && parts[0].Largest < stage.Largest {
		node.Stage, parts = parts[1], []solver.Stage{parts[0], parts[2]}
	}
	for _, part := range parts {
		child, below := grow(part, depth-1)
		node.children, leaves = append(node.children, child), leaves+below
	}
	return node, leaves
}

// Tree draws the recursion of at most [MaxLeaves] stages, as it stands after some
// moves. Steps are counted from the move after the first skipped.
func Tree(title string, stages []solver.Stage, disks, skipped, shown int) Drawing {
	var roots []*treeNode
	leaves := 0
	for depth := 0; depth <= disks; depth++ {
		var deeper []*treeNode
		count := 0
		for _, stage := range stages {
			root, below := grow(stage, depth)
			deeper, count = append(deeper, root), count+below
		}
		if count > MaxLeaves && depth > 0 {
			break
		}
		roots, leaves = deeper, count
	}

	const margin = 6
	slot, next, height := max(nodeWidth+6, min(96, 600/max(leaves, 1))), 0, 0
	var place func(n *treeNode, y int)
	place = func(n *treeNode, y int) {
		n.y, height = y, max(height, y+nodeHeight+margin)
		if n.children == nil {
			n.x, next = margin+next*slot+slot/2, next+1
			return
		}
		for _, child := range n.children {
			place(child, y+treeRow)
		}
		n.x = (n.children[0].x + n.children[len(n.children)-1].x) / 2
	}
	for _, root := range roots {
		place(root, margin)
	}
	description := "Each node moves a disk or a tower. Read from left to right, they give the solution. Edges already walked are solid, the rest dotted."
	return Drawing{title, description, 2*margin + leaves*slot, height, func(c canvas) {
		for _, root := range roots {
			root.draw(c, disks, skipped, shown)
		}
	}}
}

func (n *treeNode) draw(c canvas, disks, skipped, shown int) {
	for _, child := range n.children {
		entered := child.first + 1 - skipped
		c.Line(n.x+(child.x-n.x)*12/max(abs(child.x-n.x), 12), n.y+nodeHeight, child.x, child.y, stepped("branch", entered, entered, shown))
		child.draw(c, disks, skipped, shown)
	}
	c.Group(stepped("node", n.First+1-skipped, n.End-skipped, shown), at(n.x, n.y).translate())
	c.Roundrect(-nodeWidth/2, 0, nodeWidth, nodeHeight, 6, 6, class("box"))
	label := diskRange(n.Smallest, n.Largest)
	half := max(10+10*(n.Largest-1)/max(disks-1, 1), textWidth(label, 12)/2+2)
	c.Roundrect(-half, 6, 2*half, 16, 6, 6, class("chip"), fill(n.Largest, disks))
	c.Text(0, 18, label, class("on-disk"), fontSize(12))
	c.Text(0, 38, fmt.Sprint(n.From, "→", n.To), fontSize(13))
	c.Gend()
}

func abs(x int) int { return max(x, -x) }
