package main

import "github.com/spf13/cobra"

func buildCommand() *cobra.Command {
	return &cobra.Command{Use: "build [SITE]", Short: "Build an illustrated paper on the Tower of Hanoi"}
}
