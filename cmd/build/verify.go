package main

import (
	"math/big"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/locale"
	"github.com/benares/benares/internal/solution"
)

func verifyCommand() *cobra.Command {
	var flags puzzleFlags
	var pegNames []string
	cmd := &cobra.Command{
		Use:   "verify FILE --disks N",
		Short: "Check the moves in a file, or in standard input for -",
		Long: `Replay a list of moves against the rules. Print its length and standing, or else the
first illegal move, and exit with 1.

A move may be written as A>C, "Move disk 1 from A to C", ('A', 'C') or 1 -> 3, or be a
row of CSV or an object of JSON.`,
		Example: `  build verify mine.csv --disks 8 --pegs 4
  python3 hanoi.py | build verify - --disks 20
  java Hanoi | build verify - --disks 5 --peg-names left,middle,right`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return guarded(cmd, func(cmd *cobra.Command) error { return verify(cmd, &flags, pegNames, args[0]) })
		},
	}
	flags.register(cmd)
	cmd.Flags().StringSliceVar(&pegNames, "peg-names", nil,
		"the `NAMES` that the list gives to A, B, C, …, as in left,middle,right")
	return cmd
}

func verify(cmd *cobra.Command, flags *puzzleFlags, pegNames []string, name string) error {
	p, err := flags.puzzle()
	if err != nil {
		return err
	}
	for i := range pegNames {
		pegNames[i] = strings.TrimSpace(pegNames[i])
	}
	if err := solution.CheckPegNames(pegNames, p.Pegs); pegNames != nil && err != nil {
		return usageErrorf("--peg-names: %v", err)
	}
	file := os.Stdin
	if name == "-" {
		name = "standard input"
	} else if file, err = os.Open(name); err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // it was only read
	var warnings diag.Log
	moves, err := solution.ReadMoves(p, name, file, solution.ListOptions{PegNames: pegNames}, &warnings)
	printDiagnostics(warnings.Sorted()...)
	if err != nil {
		return err
	}
	length := new(big.Int).SetUint64(moves)
	grade, err := flags.searcher().Grade(cmd.Context(), solution.Request{Puzzle: p}, length)
	if err != nil {
		return err
	}
	return say(cmd, "%s\n", grade.Say(locale.English()))
}
