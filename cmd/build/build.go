package main

import (
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/benares/benares/internal/output"
	"github.com/benares/benares/internal/parallel"
	"github.com/benares/benares/internal/site"
	"github.com/benares/benares/svg"
)

func buildCommand() *cobra.Command {
	var flags paperFlags
	var out string
	cmd := &cobra.Command{
		Use:   "build [SITE]",
		Short: "Build an illustrated paper on the Tower of Hanoi",
		Long: `Build turns the Markdown in SITE/content into a self-contained site in SITE/public.
The solver computes and checks every figure, table and number.

SITE defaults to the current folder. If that has no content/, the paper that
comes with the program is built.`,
		Example: `  build
  build notes --out www
  build --base-url https://example.org/hanoi/
  build serve
  build solve --disks 8 --pegs 4`,
		Args:    siteArgument,
		Version: version(),
		RunE: func(cmd *cobra.Command, args []string) error {
			started := time.Now()
			p, err := flags.open(args)
			if err != nil {
				return err
			}
			defer p.close()
			if out, err = p.outputFolder(out, publicFolder); err != nil {
				return err
			}
			built, err := p.build(cmd.Context())
			if err != nil {
				return err
			}
			report, err := output.Write(cmd.Context(), out, output.Site, built.Files, progress.stage("writing"))
			if err != nil {
				return err
			}
			return say(cmd, "Built %s into %s in %v: %s.\n%s",
				contents(built), out, since(started), changes(report), changedFigures(built, report))
		},
	}
	flags.register(cmd)
	cmd.Flags().StringVar(&out, "out", "", "write the site to `DIR` instead of SITE/public")
	return cmd
}

func checkCommand() *cobra.Command {
	var flags paperFlags
	cmd := &cobra.Command{
		Use:     "check [SITE]",
		Short:   "Find every fault, and write nothing",
		Example: "  build check notes --drafts",
		Args:    siteArgument,
		RunE: func(cmd *cobra.Command, args []string) error {
			return flags.withSite(cmd, args, func(_ *paper, built *site.Site) error {
				// Some faults of a template show only when it runs.
				render := func(i int) error { return built.Files[i].Write(io.Discard) }
				if err := parallel.Each(cmd.Context(), len(built.Files), nil, render); err != nil {
					return err
				}
				return say(cmd, "Checked %s: no errors.\n", contents(built))
			})
		},
	}
	flags.register(cmd)
	return cmd
}

func contents(built *site.Site) string {
	return svg.Plural(built.Pages, "page") + " and " + svg.Plural(len(built.Facts.Figures), "example")
}

func changes(report output.Report) string {
	switch {
	case report.Removed != nil:
		return fmt.Sprintf("%s written, %d removed", svg.Plural(len(report.Written), "file"), len(report.Removed))
	case report.Written != nil:
		return svg.Plural(len(report.Written), "file") + " written"
	}
	return "nothing changed"
}

func changedFigures(built *site.Site, report output.Report) string {
	touched := map[string]bool{}
	for _, file := range slices.Concat(report.Written, report.Removed) {
		touched[site.FigureOf(file)] = true
	}
	var names []string
	for _, figure := range built.Facts.Figures {
		if touched[figure.Name] {
			names = append(names, figure.Name)
		}
	}
	const most = 20
	if len(names) > most {
		names = append(names[:most], fmt.Sprintf("and %d more", len(names)-most))
	}
	if names == nil || report.First {
		return ""
	}
	return "Figures that changed: " + strings.Join(names, ", ") + "\n"
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
