package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/benares/benares"
	"github.com/benares/benares/internal/site"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "init DIR",
		Short:   "Copy the paper's sources, to adapt them",
		Example: "  build init notes && build serve notes",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			content := filepath.Join(args[0], site.ContentFolder)
			if entries, err := os.ReadDir(content); len(entries) > 0 {
				return fmt.Errorf("%s already exists, and init overwrites nothing; choose another folder", content)
			} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
			if err := os.CopyFS(args[0], benares.Paper); err != nil {
				return err
			}
			return say(cmd, "Copied the paper to %s. Preview it with: build serve %s\n", content, args[0])
		},
	}
}
