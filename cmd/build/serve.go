package main

import (
	"fmt"
	"net"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/benares/benares/internal/preview"
)

func serveCommand() *cobra.Command {
	var flags paperFlags
	var port uint16
	cmd := &cobra.Command{
		Use:   "serve [SITE]",
		Short: "Preview on this computer, rebuilt on every save",
		Long: `Serve shows the site in your browser and refreshes it whenever a source changes.
It leaves public/ alone. In a checkout of Benares, a change under solver/ or svg/
is compiled and shown too.`,
		Example: "  build serve\n  build serve notes --port 4000 --drafts",
		Args:    siteArgument,
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := flags.open(args)
			if err != nil {
				return err
			}
			defer p.close()
			listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
			if err != nil {
				return fmt.Errorf("%w; choose another with --port", err)
			}
			p.Progress = nil
			return preview.Serve(cmd.Context(), listener, preview.Options{Site: p.Options, Flags: flags.arguments(), Log: cmd.OutOrStdout()})
		},
	}
	flags.register(cmd)
	cmd.Flags().Uint16Var(&port, "port", 8000, "listen on port `N`; 0 takes any free one")
	return cmd
}
