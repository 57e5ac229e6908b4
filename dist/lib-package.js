var version="1.0.0",description="Pull request review with the repository's history in hand";const manifest={version,description};export{manifest as m};
