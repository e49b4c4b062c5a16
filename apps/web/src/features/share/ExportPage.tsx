import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { Card } from "../../ui/Card";
import { PageHeader } from "../../ui/PageHeader";
import { EmbedCode } from "./EmbedCode";
import { ExportMenu } from "./ExportMenu";
import { PostComposer } from "./PostComposer";

export function ExportPage(): ReactNode {
  const { league } = useSeason();
  return (
    <>
      <PageHeader title="Export and share" />
      <Card title="Files">
        <ExportMenu />
      </Card>
      <Card title="For the group chat">
        <PostComposer />
      </Card>
      <Card title="For your own site">
        {league.visibility === "public" ? (
          <EmbedCode />
        ) : (
          <p className="muted">
            This league is private. Once it is public, its standings can be embedded, its calendar can be
            subscribed to, and its links unfold in chats.
          </p>
        )}
      </Card>
    </>
  );
}
