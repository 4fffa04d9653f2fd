package main

import (
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/benares/benares/internal/output"
	"github.com/benares/benares/internal/site"
)

func buildCommand() *cobra.Command {
	var paper paperFlags
	var out string
	cmd := &cobra.Command{
		Use:   "build [SITE]",
		Short: "Build an illustrated paper on the Tower of Hanoi",
		Long: `Build turns the Markdown in SITE/content into a self-contained site in SITE/public.
The solver computes and checks every figure, table and number.

SITE defaults to the current folder. If that has no content/, the paper that
comes with the program is built.`,
		Example: `  build                      build the paper into public/
  build notes --out /tmp/www build notes/content somewhere else
  build --base-url https://example.org/hanoi/
  build serve                preview while you write
  build solve --disks 8 --pegs 4`,
		Args:    siteArgument,
		Version: version(),
		RunE: func(cmd *cobra.Command, args []string) error {
			started := time.Now()
			p, err := paper.open(cmd, args)
			if err != nil {
				return err
			}
			defer p.close()
			if out == "" {
				out = p.public()
			}
			if err := output.CheckFolder(out, p.protected()...); err != nil {
				return err
			}
			built, err := p.build(cmd)
			if err != nil {
				return err
			}
			report, err := output.Write(cmd.Context(), out, built.Files, p.protected()...)
			if err != nil {
				return err
			}
			return summarise(cmd.OutOrStdout(), built, report, out, time.Since(started))
		},
	}
	paper.register(cmd)
	cmd.Flags().StringVar(&out, "out", "", "write the site to `DIR` instead of SITE/public")
	return cmd
}
