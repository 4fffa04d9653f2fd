package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/benares/benares/internal/compare"
	"github.com/benares/benares/internal/site"
)

func diffCommand() *cobra.Command {
	var flags paperFlags
	var against, report string
	cmd := &cobra.Command{
		Use:     "diff [SITE]",
		Short:   "List what a fresh build would change; exit 1 if anything",
		Example: "  build diff\n  build diff --against published --report changes.html",
		Args:    siteArgument,
		RunE: func(cmd *cobra.Command, args []string) error {
			return flags.withSite(cmd, args, func(p *paper, built *site.Site) error {
				changes, err := compare.Sites(cmd.Context(), cmp.Or(against, filepath.Join(p.Folder, publicFolder)), built)
				if err == nil {
					err = say(cmd, "%s", changes)
				}
				if err == nil && report != "" {
					err = writeReport(report, changes)
				}
				if err == nil && changes.Any() {
					err = errReported
				}
				return err
			})
		},
	}
	flags.register(cmd)
	cmd.Flags().StringVar(&against, "against", "", "compare with the site in `DIR` instead of SITE/public")
	cmd.Flags().StringVar(&report, "report", "", "write a page with before and after to `FILE`")
	return cmd
}

func writeReport(name string, changes *compare.Changes) error {
	if old, err := os.ReadFile(name); !errors.Is(err, fs.ErrNotExist) && (err != nil || len(old) > 0 && !compare.IsReport(old)) {
		return fmt.Errorf("%s exists and is not an earlier report; choose another name", name)
	}
	var page bytes.Buffer
	if err := changes.WriteReport(&page); err != nil {
		return err
	}
	return os.WriteFile(name, page.Bytes(), 0o666)
}
